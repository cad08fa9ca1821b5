package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/scene"
)

var (
	projector = scenario.Having(rules.HoloprojectorID)
	holomask  = scenario.Having(rules.HoloMaskID)
)

// imagesOf lists the figures on the table that are false images of a trooper.
func imagesOf(s *scenario.Script, name string, owner engine.Player) (ids []scene.FigureID) {
	own := s.View(owner.Private())
	for _, replica := range own.Replicas(s.ID(name)) {
		if figure, onTable := own.FigureOf(replica.ID); onTable {
			ids = append(ids, figure.ID)
		}
	}
	return ids
}

func TestADecoyThatIsHitVanishesAndTheLastGivesItsTrooperAway(t *testing.T) {
	s := stakeout(nil, []change{scenario.Having(rules.DecoyID, "2"), mimetic(-3)}).Start(t)
	for left := 2; left > 0; left-- {
		images := imagesOf(s, "orange", engine.PlayerTwo)
		require.Len(t, images, left)
		assert.True(t, s.ID("orange").IsAlias())
		s.Activate("blue").Idle()
		assert.Len(t, s.Reactors(), left+1, "each seems able to react")
		s.React().Fire(engine.Shot{Target: images[0], Dice: 3})
		assert.Equal(t, []string{"bs-attack 12 range mimetism"}, sums(s))
		scenario.Asked[engine.ChooseOrder](s.Dice(1, 1, 1))
	}
	assert.False(t, s.ID("orange").IsAlias())
	assert.Len(t, s.Open().Figures, 4)
}

func TestDecoysGiveNoOrdersAndGoWhenTheirTrooperActs(t *testing.T) {
	s := stakeout([]change{scenario.Having(rules.DecoyID, "1"), camo}, nil).Start(t)
	assert.Len(t, s.Open().Turn.Orders, 3)
	images := imagesOf(s, "blue", engine.PlayerOne)
	require.Len(t, images, 1)
	image, _ := s.Open().Figure(images[0])
	assert.True(t, image.Marker)
	s.Activate("blue").Idle().React().StepOut("blue").Fire(s.Shot("orange", 3)).Dice(20, 20, 20)
	assert.Empty(t, imagesOf(s, "blue", engine.PlayerOne))
}

func TestHoloechoesActTogetherAndADelayFindsTheBearer(t *testing.T) {
	s := stakeout([]change{projector, surprising}, nil).Start(t)
	echo := imagesOf(s, "blue", engine.PlayerOne)[0]
	s.Give(engine.Activate{Troopers: []engine.TrooperID{engine.TrooperID(echo)}, Order: engine.RegularOrder})
	assert.Len(t, s.Open().Order.Troopers, 3)
	s.Give(s.Skill(rules.MoveID))
	for range 3 {
		figure, _ := s.Open().Figure(scenario.Asked[engine.ChooseRoute](s).Figure)
		s.Give(s.Route(figure.At.Add(at(0, 1))))
	}
	s.React(s.Delays("orange")).Give(engine.StepOut{Trooper: engine.TrooperID(echo)})
	s.Fire(s.Shot("orange", 3)).React(s.Shoots("orange"))
	assert.Equal(t, []string{"bs-attack 15 range", "bs-attack 12 range surprise-attack"}, sums(s))
	assert.Empty(t, imagesOf(s.Dice(20, 20, 20, 20), "blue", engine.PlayerOne))
}

func TestAHoloechoThatStraysIsLost(t *testing.T) {
	s := stakeout([]change{projector}, nil).Start(t).Activate("blue")
	for step := range 2 {
		s.Give(s.Skill(rules.MoveID))
		for range 3 {
			figure, _ := s.Open().Figure(scenario.Asked[engine.ChooseRoute](s).Figure)
			if figure.At.X() > at(25, 0).X() {
				s.Give(s.Route(figure.At.Add(at(4, 0))))
			} else {
				s.Give(s.Route())
			}
		}
		if step == 0 {
			s.React()
		}
	}
	assert.Len(t, imagesOf(s, "blue", engine.PlayerOne), 1)
	assert.True(t, s.ID("blue").IsAlias())
}

func TestAHoloprojectorMakesNewEchoesOutOfSight(t *testing.T) {
	table := stakeout([]change{projector}, nil)
	table.Orange[0].Facing = 90
	s := table.Start(t).Activate("blue").StepOut("blue").Idle().React().Idle()
	require.Empty(t, imagesOf(s, "blue", engine.PlayerOne))
	s.EndTurn().Picks(rules.Project, rules.RealLeft)
	assert.Len(t, imagesOf(s, "blue", engine.PlayerOne), 2)
	assert.InDelta(t, at(24-base, 0).X(), s.Figure("blue").At.X(), 1)
}

func TestExampleHoloechoesAsModelsOfAnotherTrooper(t *testing.T) {
	table := stakeout(nil, []change{projector, holomask})
	table.Orange[1] = scenario.Rifleman("chief", 2, 46, 90, withBS(14))
	s := table.Start(t)
	for _, id := range append(imagesOf(s, "orange", engine.PlayerTwo), s.FigureID("orange")) {
		assert.Equal(t, 14, s.Open().Profile(engine.TrooperID(id)).BS)
	}
}

func TestExampleHoloMaskAndPrivateInformation(t *testing.T) {
	table := stakeout(nil, []change{holomask})
	table.Orange[1] = scenario.Rifleman("chief", 2, 46, 90, mimetic(-3))
	s := table.Start(t)
	assert.True(t, s.Open().Uses(s.ID("orange"), rules.MimetismID))
	assert.False(t, s.Open().Uses(s.ID("orange"), rules.HoloMaskID))
	s.Activate("blue").Idle().React().Fire(s.Shot("orange", 3))
	assert.Equal(t, []string{"bs-attack 15 range"}, sums(s), "the Mimetism is only imitated")
	assert.True(t, s.Dice(1, 20, 20).Open().Uses(s.ID("orange"), rules.HoloMaskID), "a Saving Roll ends it")
}

func TestAHoloMaskIsDiscovered(t *testing.T) {
	s := stakeout(nil, []change{holomask}).Start(t).Activate("blue")
	require.Len(t, s.Open().Drafts(s.ID("blue"), rules.DiscoverID, ""), 1)
	s.Give(s.Discovering("orange")).React().Idle().Dice(1)
	assert.True(t, s.Open().Uses(s.ID("orange"), rules.HoloMaskID))
}
