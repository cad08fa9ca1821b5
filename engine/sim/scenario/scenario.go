// Package scenario lets a test place troopers, script every choice and die, and
// look at what came of it. Distances are in inches, as in the rulebook's examples.
package scenario

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/edition"
	"firelane/engine/mission"
	"firelane/engine/rules"
	"firelane/los"
	"firelane/scene"
)

// Base is the width of an S2 base, in inches.
const Base = 25 / scene.Inch

// At is a point on the table top.
func At(x, y float64) mgl64.Vec3 { return scene.Round(mgl64.Vec3{x * scene.Inch, y * scene.Inch, 0}) }

// Block is a box of scenery between two corners, its height in millimetres.
func Block(x0, y0, x1, y1, height float64) scene.Piece {
	solids, err := scene.Prisms([]mgl64.Vec2{At(x0, y0).Vec2(), At(x1, y0).Vec2(), At(x1, y1).Vec2(), At(x0, y1).Vec2()}, 0, height)
	if err != nil {
		panic(err)
	}
	return scene.Piece{Name: "the block", Solids: solids}
}

// Trooper is a line of a list and where it starts.
type Trooper struct {
	army.Entry
	scene.Pose
}

// Rifleman is a plain S2 trooper: BS 12, PH 10, ARM 1, one Wound, a Combi Rifle and a Pistol.
func Rifleman(name string, x, y float64, facing scene.Degrees, changes ...func(*army.Profile)) Trooper {
	profile := army.Profile{
		MOV: [2]army.Inches{4, 4}, CC: 13, BS: 12, PH: 10, WIP: 12, ARM: 1, VITA: 1, Silhouette: scene.S2,
		Weapons: []army.Carried{{ID: "combi-rifle"}, {ID: "pistol"}},
	}
	for _, change := range changes {
		change(&profile)
	}
	entry := army.Entry{ID: army.EntryID(name), Name: name, Cost: 10, Group: 1, Profiles: []army.Profile{profile}}
	return Trooper{entry, scene.Pose{At: At(x, y), Facing: facing}}
}

// Leading makes a trooper its army's Lieutenant.
func Leading(p *army.Profile) { p.Rules = append(p.Rules, army.Rule{ID: rules.LieutenantID}) }

// Armed gives a trooper one more weapon.
func Armed(weapon army.WeaponID, brackets ...string) func(*army.Profile) {
	return func(p *army.Profile) {
		p.Weapons = append(p.Weapons, army.Carried{ID: weapon, Brackets: army.ParseBrackets(brackets...)})
	}
}

// Having gives a trooper a skill or an item.
func Having(rule engine.RuleID, brackets ...string) func(*army.Profile) {
	return func(p *army.Profile) {
		p.Rules = append(p.Rules, army.Rule{ID: rule, Brackets: army.ParseBrackets(brackets...)})
	}
}

// Table is a situation to start from. Blue has the first turn. An army with no
// Lieutenant is led by its last trooper.
type Table struct {
	Scenery      []scene.Piece
	Zones        []*scene.Zone
	Blue, Orange []Trooper
	// Weapons are known besides those of the chart.
	Weapons []army.Weapon
	// Strict turns the Coach off.
	Strict bool
	// Without lists rules that the test is not about, and whose prompts would only get in its way.
	Without []engine.RuleID
	// Retreats leaves Retreat! in, which a handful of troopers would otherwise be in from the start.
	Retreats bool
	// Agreed changes the set-up.
	Agreed func(*engine.Setup)

	aloft bool
}

// Start plays the table to Blue's first Order.
func (table Table) Start(t *testing.T) *Script {
	t.Helper()
	setup := engine.Setup{Edition: edition.N5ID, Mission: mission.Standard(), Points: 300, Quick: true, Coach: !table.Strict, Templates: los.DefaultTemplateSizes()}
	sides := [2][]Trooper{table.Blue, table.Orange}
	for player, name := range []string{"Blue", "Orange"} {
		setup.Seats[player] = engine.Seat{Name: name, Army: list(sides[player])}
		setup.Seats[player].Army.Weapons = append(army.Chart(), table.Weapons...)
	}
	if table.Agreed != nil {
		table.Agreed(&setup)
	}
	n5 := edition.N5()
	n5.Rules = slices.DeleteFunc(n5.Rules, func(r engine.Rule) bool {
		return slices.Contains(table.Without, r.ID) || r.ID == rules.RetreatID && !table.Retreats
	})
	n5.Deploy = func(p *engine.Play) *engine.Refusal {
		for _, trooper := range p.Troopers {
			if table.aloft && rules.Airborne(&p.Situation, trooper.ID) {
				p.Withhold(trooper.ID)
				continue
			}
			for _, placed := range sides[trooper.Owner] {
				if placed.ID == trooper.Entry && rules.KindOf(&p.Situation, trooper.ID) != rules.Ancillary {
					figure := scene.Figure{ID: scene.FigureID(trooper.ID), Silhouette: placed.Profiles[0].Silhouette, Pose: placed.Pose}
					p.Place(engine.Figure{Figure: figure, Trooper: trooper.ID})
				}
			}
		}
		var all []engine.TrooperID
		for _, figure := range p.Figures {
			all = append(all, figure.Trooper)
		}
		p.Conceal(all, func(engine.TrooperID) {})
		return nil
	}
	scenery := scene.NewTable(At(48, 48).Vec2(), table.Scenery)
	scenery.Zones = table.Zones
	game, err := engine.New(n5, scenery, setup)
	require.NoError(t, err)
	return &Script{game, t}
}

func list(troopers []Trooper) army.List {
	list, led := army.List{}, false
	for _, trooper := range troopers {
		list.Troopers = append(list.Troopers, trooper.Entry)
		_, leads := trooper.Profiles[0].Rule(rules.LieutenantID)
		led = led || leads
	}
	if led {
		return list
	}
	return list.Granting(troopers[len(troopers)-1].ID, army.Rule{ID: rules.LieutenantID})
}
