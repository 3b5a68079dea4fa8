# Number agreement across a phrase, after Figure 1 of the SP70 paper.
< !S Num ; < NP > < V > > *100
< !NP < N > < Q > > *100
< !Q < P > < N > > *100
< !P o f > *100
< !N !Ns !n1 o n e > *50
< !N !Np !n2 s o m e > *50
< !N !Np !n3 t h e m > *100
< !V !Vs !v1 d o e s > *50
< !V !Vp !v2 d o > *50
!Num !SNG !; Ns !Q Vs *50
!Num !PL !; Np !Q Vp *50
