package scenario

import (
	"testing"

	"firelane/engine"
	"firelane/engine/rules"
)

// Deploying plays the table's opening up to Blue's deployment, in the south. Blue deploys first, and takes the first turn.
func (table Table) Deploying(t *testing.T) *Script {
	t.Helper()
	return table.Opening(t).Dice(1, 20).Picks(rules.KeepDeployment, rules.SouthEdge, rules.DeployFirst, rules.GoSecond)
}

// Aloft plays the table to Blue's first Order, like Start, but leaves whoever is airborne off the table.
func (table Table) Aloft(t *testing.T) *Script {
	t.Helper()
	table.aloft = true
	return table.Start(t)
}

// Commanding is the answer by which a player invokes a rule, on the trooper of that name or, with none, on nobody.
func (s *Script) Commanding(player engine.Player, rule engine.RuleID, name string) engine.Command {
	command := engine.Command{Player: player, Rule: rule}
	for _, trooper := range s.View(player.Private()).Troopers {
		if string(trooper.Entry) == name {
			command.Trooper = trooper.ID
		}
	}
	return command
}

// Command has the active player invoke a rule.
func (s *Script) Command(rule engine.RuleID, name string) *Script {
	s.t.Helper()
	return s.Give(s.Commanding(s.Open().Turn.Active, rule, name))
}

// Land brings a trooper in by a skill, and declares that skill.
func (s *Script) Land(skill engine.RuleID, name string, x, y float64) *Script {
	s.t.Helper()
	s.Command(skill, name).Deploy(name, x, y).Confirm()
	return s.Give(s.Skill(skill))
}
