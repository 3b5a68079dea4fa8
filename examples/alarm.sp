# Explaining away. A burglary or an earthquake sets off the alarm, and only an earthquake is on the radio.
< !night !n1 burglary alarm phone_call > *900
< !night !n2 earthquake alarm phone_call radio_news > *99
< !night !n3 burglary earthquake alarm phone_call radio_news > *1
< !night !n4 earthquake radio_news > *400
