# "fruit flies like a banana" has two parses.
< !S !s1 < N > < N > < V > < NP > > *60
< !S !s2 < N > < V > < PP > > *40
< !NP < D > < N > > *100
< !PP < P > < NP > > *40
< !D a > *100
< !P !p1 like > *10
< !P !p2 near > *30
< !N !n1 fruit > *100
< !N !n2 flies > *60
< !N !n3 banana > *100
< !V !v1 flies > *40
< !V !v2 like > *60
