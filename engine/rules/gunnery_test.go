package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/scene"
)

// parapet has "orange" behind a low wall, some inches from "blue".
func parapet(blue, orange outfit, inches float64) scenario.Table {
	return scenario.Table{
		Scenery: []scene.Piece{scenario.Block(20, 43-base/2, 28, 44-base/2, 20)},
		Blue:    squad(rifleman("blue", 24, 44-inches, 90, blue...), rifleman("leader", 2, 2, 180)),
		Orange:  squad(rifleman("orange", 24, 44, -90, orange...)),
		Without: scenario.Aftermath,
	}
}

func TestWhatBearsOnAShotAtATrooperInCover(t *testing.T) {
	const hit, save = 12, 11
	marksman, visor := skilled(rules.MarksmanshipID), skilled(rules.VisorThreeID)
	for name, c := range map[string]struct {
		blue, orange outfit
		inches       float64
		hit, save    int
	}{
		"nothing":                     {nil, nil, 12, hit, save},
		"Marksmanship":                {outfit{marksman}, nil, 12, hit + 3, save},
		"Limited Cover":               {nil, outfit{skilled(rules.LimitedCoverID)}, 12, hit + 3, save},
		"No Cover":                    {nil, outfit{skilled(rules.NoCoverID)}, 12, hit + 3, save - 3},
		"Aerial":                      {nil, outfit{skilled(rules.AerialID)}, 12, hit + 3, save - 3},
		"cover is lost only once":     {outfit{marksman}, outfit{skilled(rules.NoCoverID), skilled(rules.LimitedCoverID)}, 12, hit + 3, save - 3},
		"Nanoscreen":                  {nil, outfit{skilled(rules.NanoscreenID)}, 12, hit - 3, save + 3},
		"Marksmanship and Nanoscreen": {outfit{marksman}, outfit{skilled(rules.NanoscreenID)}, 12, hit + 3, save + 3},
		"Albedo and the naked eye":    {nil, outfit{skilled(rules.AlbedoID, "-6")}, 12, hit, save},
		"Albedo and a visor":          {outfit{visor}, outfit{skilled(rules.AlbedoID, "-6")}, 12, hit - 6, save},
		"Albedo and Marksmanship":     {outfit{marksman}, outfit{skilled(rules.AlbedoID, "-3")}, 12, hit, save},
		"Mimetism and a visor":        {outfit{visor}, outfit{mimetic(-6)}, 12, hit, save},
		"X-Visor at +3":               {outfit{skilled(rules.XVisorID)}, nil, 12, hit, save},
		"X-Visor at -3":               {outfit{skilled(rules.XVisorID)}, nil, 24, hit - 3, save},
		"X-Visor at -6":               {outfit{skilled(rules.XVisorID)}, nil, 40, hit - 6, save},
		"BS=14":                       {outfit{skilled(rules.AttributeID, "BS=14")}, nil, 12, hit + 2, save},
	} {
		t.Run(name, func(t *testing.T) {
			s := parapet(c.blue, c.orange, c.inches).Start(t)
			s.Activate("blue").Idle().React().Fire(s.Shot("orange", 3))
			assert.Equal(t, []int{c.hit}, values(firstContest(s)))
			assert.Equal(t, c.save, scenario.Asked[engine.RollDice](s.Dice(1, 20, 20)).Saves[0].Check.Value())
		})
	}
}

func TestWhiteNoiseBlindsAMarksman(t *testing.T) {
	table := parapet(outfit{skilled(rules.MarksmanshipID)}, nil, 12)
	table.Zones = []*scene.Zone{zone(20, 36, 38, scene.Zone{WhiteNoise: true})}
	s := table.Start(t)
	assert.False(t, seenBy(s, "blue", "orange").LoF)
	assert.True(t, seenBy(s, "orange", "blue").LoF)
}

func TestTriangulatedFireKeepsItsBurstAndTakesNoMOD(t *testing.T) {
	gunner := outfit{skilled(rules.TriangulatedFireID), shooting("+1B", "+1SD")}
	s := parapet(gunner, outfit{mimetic(-6), shooting("-3")}, 40).Start(t).Activate("blue")
	s.Give(withSkill(rules.TriangulatedFireID, s.Attack("combi-rifle", 0, s.Shot("orange", 4)))).React(s.Shoots("orange"))
	assert.Equal(t, [][]string{{"blue 4 x BS 12", "orange 1 x BS 6"}}, contestsDue(s))
	assert.Equal(t, []int{4, 1}, handSizes(s))

	s = parapet(gunner, nil, 40).Start(t).Activate("blue")
	s.Give(withSkill(rules.TriangulatedFireID, s.Attack("pistol", 0, s.Shot("orange", 3)))).React()
	assert.Equal(t, []engine.Cause{engine.OutOfRange}, wasted(s))
}

func TestTotalReactionAndNeurocineticsFireInFullInARO(t *testing.T) {
	for _, kit := range []outfit{{skilled(rules.TotalReactionID), shooting("+1B")}, {skilled(rules.NeurocineticsID, "+1B")}} {
		s := parapet(nil, kit, 12).Start(t)
		shots := s.Activate("blue").Idle().Shoots("orange")
		shots.Shots[0].Dice = 4
		assert.Equal(t, [][]string{{"orange 4 x BS 15"}}, contestsDue(s.React(shots).Idle()))
	}
}

func TestNeurocineticsFiresOneDieInItsOwnTurn(t *testing.T) {
	s := parapet(outfit{skilled(rules.NeurocineticsID), shooting("+1B")}, nil, 12).Start(t).Activate("blue").Idle().React()
	s.Refused(engine.WrongBurst, s.Attack("combi-rifle", 0, s.Shot("orange", 2)))
	assert.Equal(t, []int{1}, handSizes(s.Fire(s.Shot("orange", 1))))
}
