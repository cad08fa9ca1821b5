package play

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/dice"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/input"
)

// aboutToRoll has Ada's three shots at Cy, and Cy's one back, declared.
func aboutToRoll(t *testing.T, change func(*scenario.Table)) *session {
	table := scenario.Table{
		Blue:   []scenario.Trooper{scenario.Rifleman("Ada", 24, 12, 90), scenario.Rifleman("Bo", 14, 4, 90)},
		Orange: []scenario.Trooper{scenario.Rifleman("Cy", 20, 24, -90), scenario.Rifleman("Di", 40, 44, 90)},
	}
	change(&table)
	s := open(t, table)
	s.Activate("Ada").Idle().React(s.Shoots("Cy")).Fire(s.Shot("Cy", 3))
	s.screen.Keep()
	s.Settle()
	return s
}

func typedFaces(s *session) (faces [][]dice.Face) {
	for _, typed := range scenario.Logged[engine.DiceTyped](s.Script) {
		faces = append(faces, typed.Faces)
	}
	return faces
}

func TestTypingDiceOnTheKeyboard(t *testing.T) {
	s := aboutToRoll(t, func(table *scenario.Table) { table.Agreed = func(setup *engine.Setup) { setup.TypedDice = true } })
	s.Type("2 25")
	assert.Contains(t, s.Text(), "A die shows 1 to 20, not 25.")
	s.Screenshot("typing")
	s.Press(input.Submit)
	assert.Contains(t, s.Text(), "3 dice to go")
	s.Type("157")
	s.Strike(ebiten.KeyBackspace)
	s.Type("9 1")
	s.Press(input.Submit)
	assert.Contains(t, s.Text(), "Ada scores 1 Critical and 1 hit on Cy.")
	s.Screenshot("typing-saves")
	s.Type("3,4,5,6")
	assert.Contains(t, s.Text(), "Every die has its face")
	s.Press(input.Submit)
	assert.Equal(t, [][]dice.Face{{2, 15, 9, 1}, {3, 4, 5}}, typedFaces(s))
	assert.Contains(t, s.Text(), "Real dice, typed in: 3, 4, 5.")
}

func TestTypingOneRollWithTheMouse(t *testing.T) {
	s := aboutToRoll(t, func(*scenario.Table) {})
	s.Click("Type in")
	s.Click("7")
	s.Press(input.Back)
	assert.Contains(t, s.Text(), "4 dice to go")
	for _, face := range []string{"20", "19", "18", "4"} {
		s.Click(face)
	}
	s.Click("Use these dice")
	s.dice = []int{1}
	s.Click("Roll 1 save")
	assert.Equal(t, [][]dice.Face{{20, 19, 18, 4}}, typedFaces(s))
}

func TestAContestShowsItsOddsAndItsSpecialDice(t *testing.T) {
	s := aboutToRoll(t, func(table *scenario.Table) {
		table.Blue[0] = scenario.Rifleman("Ada", 24, 12, 90, scenario.Having(rules.BSAttackID, "+1SD", "ReRoll", "-3", "DA"))
	})
	assert.Contains(t, s.Text(), "best 3 of 4 on 15")
	assert.Contains(t, s.Text(), "1+ Wounds")
	s.Screenshot("odds")
	s.dice = []int{5, 20, 3, 15, 9, 11}
	s.Click("Roll 5 dice")
	assert.Contains(t, s.Text(), "reroll the 20")
	s.Screenshot("reroll")
	s.Click("Roll 1 die")
	assert.Contains(t, s.Text(), "3 discarded")
	s.Screenshot("discarded")
}

func TestDiceTumbleBrieflyAndHoldNothingUp(t *testing.T) {
	s := aboutToRoll(t, func(*scenario.Table) {})
	s.dice = []int{20, 19, 18, 4}
	s.screen.roll()
	for s.Shell.Busy() {
		s.Inject(func(state *input.State) { state.Now = state.Now.Add(-time.Second / 60) })
	}
	first := s.Text()
	next, offered := s.Find("Roll 1 save")
	require.True(t, offered && next.Enabled)
	s.Wait(tumbleTurn)
	assert.NotEqual(t, first, s.Text())
	assert.Empty(t, s.dice, "the tumble takes no dice of the game's")

	s.Wait(tumbleTurns * tumbleTurn)
	assert.Contains(t, s.Text(), "19 18 4")
	s.Settle()
	s.Wait(5 * time.Second)
	s.Screenshot("at-rest")
	s.Wait(time.Second)
	assert.False(t, s.Shell.Surface().Changed())
}

func wellArmed(strict bool) scenario.Table {
	table := openGround()
	table.Strict = strict
	table.Blue[0] = scenario.Rifleman("Ada", 24, 12, 90, scenario.Having(rules.BSAttackID, "+1SD"), scenario.Armed("multi-rifle"), scenario.Armed("heavy-flamethrower"))
	table.Orange[0] = scenario.Rifleman("Cy", 22, 20, -90, scenario.Armed("flash-pulse"), scenario.Armed("smoke-grenades"))
	return table
}

func TestOddsStandBesideEachOption(t *testing.T) {
	s := open(t, wellArmed(false))
	s.Activate("Ada").Idle()
	s.screen.Keep()
	s.Settle()
	assert.Contains(t, s.Text(), "Odds if Ada answers with")
	assert.Regexp(t, `BS Attack \d+% \d+% Dodge \d+% \d+% .*Nothing \d+%`, s.Text())
	assert.Regexp(t, `Flash Pulse B1[^%]* \d+% \d+%`, s.Text())
	s.Screenshot("odds-aro")
	s.Press(input.Confirm)
	s.Click("MULTI Rifle")
	assert.Regexp(t, `Pistol B2[^%]* \d+% \d+%`, s.Text())
	assert.Regexp(t, `Shock \d+% \d+%`, s.Text())
	s.Screenshot("odds-weapons")
}

func TestWithoutTheCoachNoOddsShowBeforeResolution(t *testing.T) {
	s := open(t, wellArmed(true))
	s.Activate("Ada").Idle()
	s.screen.Keep()
	s.Settle()
	for range 2 {
		assert.NotContains(t, s.Text(), "%")
		s.Press(input.Confirm)
	}
	assert.Contains(t, s.Text(), "1+ Wounds")
}

func TestGivingTheSpecialDieToOneTargetOfASplitBurst(t *testing.T) {
	s := open(t, wellArmed(false))
	s.Activate("Ada").Idle().React()
	s.screen.Keep()
	s.Settle()
	s.Click("Combi Rifle")
	s.clickOn("Di")
	s.Click("One more die at Cy")
	s.Click("SD")
	assert.Regexp(t, `Pistol B2[^%M]* \d+%`, s.Text())
	s.Screenshot("special-split")
	s.Press(input.Confirm)
	for _, hand := range scenario.Asked[engine.RollDice](s.Script).Hands {
		assert.Equal(t, 2, hand.Count, "two shots at Di, and one with the Special Die at Cy")
	}
}

func TestTypingAGutsRoll(t *testing.T) {
	s := aboutToRoll(t, func(*scenario.Table) {})
	s.dice = []int{20, 19, 18, 4, 1}
	s.Click("Roll 4 dice")
	s.Click("Roll 1 save")
	s.Screenshot("guts-choice")
	s.Click("Go to the roll, to type in a real die")
	assert.Contains(t, s.Text(), "succeeds 60%")
	s.Screenshot("guts-roll")
	s.Click("Type in")
	s.Type("12")
	s.Press(input.Submit)
	assert.Contains(t, s.Text(), "Cy succeeds with Guts Roll.")
}

func TestTypingTheInitiativeRoll(t *testing.T) {
	table := openGround()
	table.Agreed = func(setup *engine.Setup) { setup.Quick, setup.TypedDice = false, true }
	s := open(t, table)
	s.Type("4 9")
	s.Screenshot("typing-initiative")
	s.Press(input.Submit)
	winner, _ := scenario.Logged[engine.InitiativeRolled](s.Script)[0].Winner()
	assert.Equal(t, engine.PlayerTwo, winner)
}
