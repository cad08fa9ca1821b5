package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
)

func TestAFireteamSharesItsBestWorkingTinBot(t *testing.T) {
	line := func(p *army.Profile) { p.Name = "Line" }
	table := acrossAWall([]scenario.Trooper{
		rifleman("Ada", 20, 10, 90, line),
		rifleman("Bo", 22, 10, 90, line, scenario.Having("tinbot-firewall", "-3")),
		rifleman("Di", 24, 10, 90, line, scenario.Having("tinbot-firewall", "-6")),
	}, rifleman("Cy", 24, 44, -90))
	table.Agreed = func(setup *engine.Setup) {
		kind := army.TeamKind{Name: "Line", Types: []army.TeamType{army.Core}, Lines: []army.TeamLine{{Unit: "Line", Max: army.MostInTeam}}}
		setup.Seats[engine.PlayerOne].Army.Fireteams = army.TeamChart{Most: army.TeamLimits{Core: 1}, Kinds: []army.TeamKind{kind}}
	}
	s := table.Start(t)
	assert.Equal(t, army.ParseBrackets("-6"), s.Open().Profile(s.ID("Ada")).Brackets(rules.FirewallID))
	s.Give(engine.Correction{Trooper: s.ID("Di"), Enters: rules.PossessedID})
	_, member := s.Open().TeamOf(s.ID("Di"))
	assert.False(t, member)
	assert.Equal(t, army.ParseBrackets("-3"), s.Open().Profile(s.ID("Ada")).Brackets(rules.FirewallID))
	assert.False(t, s.Open().Uses(s.ID("Di"), rules.FirewallID))
}

func TestControlledJumpHelpsOneSideAndIsCancelledByTheOthers(t *testing.T) {
	evo := scenario.Hacking(rules.EVOHackingDeviceID)
	for _, test := range []struct {
		blue, orange bool
		needs        int
	}{{true, false, 13}, {false, true, 7}, {true, true, 10}} {
		blue := []scenario.Trooper{rifleman("Para", 0, 0, 90, scenario.Having(rules.CombatJumpID)), rifleman("Ada", 4, 4, 90, evo)}
		s := acrossAWall(blue, rifleman("Cy", 44, 44, -90, evo)).Aloft(t)
		if test.blue {
			s.Activate("Ada").Idle().Give(s.Skill(rules.ControlledJumpID))
		}
		answer := engine.Option{ID: rules.KeepARO}
		if test.orange {
			answer = engine.Option{Trooper: s.ID("Cy")}
		}
		s.Land(rules.CombatJumpID, "Para", 44, 30).Pick(answer)
		assert.Equal(t, test.needs, dueChecks(s)["Para"].Value())
		_, mayStillReact := s.Dice(1).Open().Prompt.Question.(engine.ChooseReactions)
		assert.Equal(t, !test.orange, mayStillReact)
	}
}
