# Words to recognise when letters are missing, extra or wrong. Load it with --symbols letters.
< !word !information i n f o r m a t i o n > *50
< !word !informative i n f o r m a t i v e > *10
< !word !inflation i n f l a t i o n > *20
< !word !compression c o m p r e s s i o n > *30
< !word !comprehension c o m p r e h e n s i o n > *10
