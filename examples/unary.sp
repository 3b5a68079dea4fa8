# Unary numbers: 0 is a number, and so is any number followed by 1.
< !number !zero 0 > *10
< !number !next < number > 1 > *30
