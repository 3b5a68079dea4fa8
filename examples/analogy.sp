# A is to B as C is to which of D, E, F and G? Each pattern describes figure C, then one of the answers.
< !answer !D small square inside large ellipse ; square inside ellipse > *1
< !answer !E small square inside large ellipse ; large square above small ellipse > *1
< !answer !F small square inside large ellipse ; small ellipse left_of large square > *1
< !answer !G small square inside large ellipse ; small square above large ellipse > *1
