# Diseases and their symptoms. A frequency is how often the disease is seen.
< !disease !d1 fever cough aches influenza > *900
< !disease !d2 fever aches rash smallpox > *100
< !disease !d3 cough sneezing cold > *4000
