package sim

var fighterKits = []kit{
	having("aerial", "super-jump (Jet Propulsion)"), having("super-jump"), having(`super-jump (3")`), having("climbing-plus"),
	having("terrain (Total)"), having("terrain (Aquatic/Jungle)"), having("motorcycle"),
	having("berserk (+3)"), having("guard"), having("protheion"), having("natural-born-warrior"),
	having("martial-arts-1"), having("martial-arts-2"), having("martial-arts-3"), having("martial-arts-4"), having("martial-arts-5"),
	having("marksmanship"), having("limited-cover"), having("no-cover"), having("nanoscreen"), having("albedo (-6)"), having("x-visor"),
	having("total-reaction"), having("neurocinetics (+1B)"), having("triangulated-fire"), having("attribute (BS=14)"),
	having("360-visor"), having("multispectral-visor-3"), having("sixth-sense"), having("combat-instinct"), having("stealth"), having("bangbomb (+4)"),
	having("courage"), having("religious-troop"), having("warhorse"), having("journalist"), having("frenzy"),
}
