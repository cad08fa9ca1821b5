package edition

import (
	"firelane/engine"
	"firelane/engine/rules"
)

// n5Command follows the Order Count, and comes before the rules of cover.
var n5Command = []engine.Rule{
	rules.CombatJump, rules.Parachutist, rules.Foxhole,
	rules.SecondOrder, rules.Strategos1, rules.Strategos2, rules.NCO, rules.InspiringLeadership, rules.Mnemonica, rules.Fading,
	rules.CommandTokens, rules.ExtraReserve, rules.CutOrders, rules.JamCommand, rules.StandTo, rules.Counterintelligence,
	rules.Transfer, rules.Discipline, rules.Rally, rules.Steel,
	rules.Supply, rules.RequestSpeedball, rules.SpeedballChart,
	rules.VitaPack, rules.AutoRepairs, rules.SwitchOn, rules.Jetpack, rules.Overkill, rules.NanoShield,
}

// n5Deployment follows whatever is laid along with a trooper.
var n5Deployment = []engine.Rule{
	rules.ForwardDeployment, rules.StrategicDeployment, rules.Infiltration, rules.Strayed, rules.Sapper, rules.Booty, rules.MetaChemistry,
}
