# A chain of causes. Patterns need no brackets: each starts with the symbol that another ends with.
!storm power_cut *30
!roadworks power_cut *10
!power_cut fridge_off *40
!fridge_off sour_milk *60
