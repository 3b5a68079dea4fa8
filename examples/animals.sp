# A class hierarchy. Each class refers to the one above it, and inherits its attributes.
< !animal breathes eats > *1000
< !mammal < animal > furry milk > *600
< !bird < animal > feathers eggs > *400
< !cat < mammal > purrs whiskers > *200
< !dog < mammal > barks > *400
