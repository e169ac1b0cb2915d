name: Flowing Order - Water Enchantments
