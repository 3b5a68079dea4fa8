# A default that more evidence overturns: a bird flies, and a penguin does not.
< !kind !k1 < name > bird flies > *980
< !kind !k2 < name > bird penguin cannot_fly > *15
< !kind !k3 < name > bird ostrich cannot_fly > *5
< !name Tweety > *1000
