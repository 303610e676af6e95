"""The built-in rulesets, one plugin a package. Reach them through `load_ruleset`."""
