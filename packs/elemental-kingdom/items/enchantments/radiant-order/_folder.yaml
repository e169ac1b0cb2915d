name: Radiant Order - Flame Enchantments
