package play

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/input"
)

// armoury has two troopers, each with more weapons than any real profile, 10" apart.
func armoury() scenario.Table {
	laden := func(p *army.Profile) {
		p.VITA, p.STR, p.ARM, p.Weapons = 0, 3, 5, nil
		for _, id := range []army.WeaponID{"multi-heavy-machine-gun", "heavy-rocket-launcher", "panzerfaust", "flash-pulse", "heavy-flamethrower", "emarat", "kobra-pistol"} {
			scenario.Armed(id)(p)
		}
		scenario.Armed("ap-exp-cc-weapon", "PS=4")(p)
	}
	return scenario.Table{
		Blue:   []scenario.Trooper{scenario.Rifleman("Ada", 24, 12, 90, laden), scenario.Rifleman("Bo", 4, 4, -90)},
		Orange: []scenario.Trooper{scenario.Rifleman("Cy", 24, 23, -90, laden)},
	}
}

func TestChoosingAWeaponAndItsMode(t *testing.T) {
	s := open(t, armoury())
	s.Resize(1280, 720, 1)
	s.dice = []int{12, 20, 1, 1, 1}
	s.adaIdlesUnopposed()
	assert.NotContains(t, s.Text(), "CC Weapon")
	s.Click("Panzerfaust")
	assert.Contains(t, s.Text(), "B1 · ±0 · 2/2 left")
	s.Click("MULTI Heavy Machine Gun")
	s.Click("Anti-materiel")
	s.MoveTo(s.Pixel(s.standing("Cy").Centre()))
	assert.Contains(t, s.Text(), "AP+EXP CC Weapon (PS=4)")
	s.Screenshot("weapons")
	s.Click("Declare BS Attack")
	s.Click("Roll 1 die")
	assert.Contains(t, s.Text(), "4 rolls: 1 hit, EXP +2, Critical +1.")
	s.Screenshot("saves")
	s.Click("Roll 4 saves")
	assert.Equal(t, 1, s.Trooper("Cy").Wounds)
}

func TestSuppressiveFireReactsWithItsOwnProfile(t *testing.T) {
	s := open(t, armoury())
	s.Resize(1280, 720, 1)
	s.clickOn("Ada")
	s.Click("Suppressive Fire")
	s.Screenshot("suppressing")
	s.Click("Declare Suppressive Fire")
	s.Press(input.Decline)
	assert.True(t, s.Trooper("Ada").Marked(rules.SuppressiveFireID))
	s.screen.give(engine.EndTurn{})
	s.Settle()
	s.clickOn("Cy")
	s.Click("Idle")
	s.Press(input.Confirm)
	assert.Contains(t, s.Text(), "B3 · ±0")
	s.Screenshot("suppressive-aro")
	s.Click("Panzerfaust")
	assert.Contains(t, s.Text(), "Using this ends Suppressive Fire.")
}
