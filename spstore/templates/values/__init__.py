"""What a log's slots usually hold, and how far a line or a window of lines departs from that."""
