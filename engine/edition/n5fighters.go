package edition

import (
	"slices"

	"firelane/engine"
	"firelane/engine/rules"
)

// n5Agility follows the general rules of movement, whose allowances it changes.
var n5Agility = []engine.Rule{rules.SuperJump, rules.ClimbingPlus, rules.Terrain, rules.Motorcycle, rules.AIMotorcycle}

// n5Fighters gives MODs and dice, and so comes before the rules that cap a Burst or take MODs back.
var n5Fighters = slices.Concat(rules.MartialArts, []engine.Rule{
	rules.Attribute, rules.Berserk, rules.Guard, rules.Protheion, rules.PowerUp,
	rules.Nanoscreen, rules.Albedo, rules.Bangbomb, rules.AllRoundVisor, rules.TotalReaction, rules.Neurocinetics,
	rules.ReligiousTroop, rules.Courage, rules.Journalist, rules.Frenzy, rules.Blooded, rules.Frenzied,
})

// n5Waivers takes back what other rules give, and so comes after them all.
var n5Waivers = []engine.Rule{
	rules.SixthSense, rules.CombatInstinct, rules.VisorThree, rules.Warhorse, rules.NaturalBornWarrior, rules.Stealth,
	rules.NoCover, rules.Aerial, rules.LimitedCover, rules.Marksmanship, rules.XVisor, rules.TriangulatedFire,
}
