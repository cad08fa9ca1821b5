package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/edition"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
)

// suggested has Blue, who deploys first, place some troopers automatically.
func suggested(t *testing.T, table scenario.Table, names ...string) *scenario.Script {
	t.Helper()
	s := table.Opening(t).Dice(9, 3).Picks(rules.KeepDeployment, rules.SouthEdge, rules.DeployFirst, rules.GoFirst)
	view := s.View(engine.PlayerOne.Private())
	var troopers []engine.TrooperID
	for _, name := range names {
		troopers = append(troopers, engine.TrooperID("1-"+name))
	}
	placements, refusal := edition.SuggestDeployment(&view.Situation, troopers)
	require.Nil(t, refusal)
	return s.Give(engine.Arrange{Place: placements})
}

func TestAFireteamCreatedInDeploymentIsFree(t *testing.T) {
	table := muster()
	table.Blue[0].Unit, table.Blue[2].Unit, table.Agreed = "Line", "Line", scenario.Linking("Line")
	s := suggested(t, table, "ada", "bo", "chief").Give(engine.ConfirmDeployment{})
	scenario.Asked[engine.ChooseTeams](s)
	s.Give(engine.FormTeam{Kind: "Line", Type: army.Duo, Members: s.IDs("chief", "ada")}).Give(engine.Proceed{})
	assert.Equal(t, []string{"chief", "ada"}, s.Teammates("ada"))
	assert.Equal(t, 4, s.Open().CommandTokens(engine.PlayerOne))
	assert.Equal(t, engine.PlayerTwo, s.Deciding())
}

func TestAPeripheralDeploysWithItsController(t *testing.T) {
	table := muster()
	table.Blue[1] = scenario.Rifleman("bot", 4, 2, 90, scenario.Having(rules.PeripheralID, "Synchronized")).CountingAs("ada")
	suggested(t, table, "chief").Give(engine.ConfirmDeployment{})

	s := suggested(t, table, "ada", "chief").Give(engine.Arrange{Withdraw: []engine.TrooperID{"1-bot"}})
	assert.Error(t, s.Answer(engine.ConfirmDeployment{}), "it cannot be the reserve by itself")

	s = suggested(t, table, "ada", "chief").Give(engine.ConfirmDeployment{})
	assert.True(t, s.Open().Coherent(s.ID("bot"), engine.Tether{Reference: s.ID("ada")}))
}
