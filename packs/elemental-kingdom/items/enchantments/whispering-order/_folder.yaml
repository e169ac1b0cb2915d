name: Whispering Order - Wind Enchantments
