name: Resilient Order - Stone Enchantments
