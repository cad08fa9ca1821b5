package rules

import (
	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/los"
	"firelane/scene"
)

// The names of the programs with the NFB Label.
const (
	WhiteNoiseID engine.RuleID = "white-noise"
	CybermaskID  engine.RuleID = "cybermask"
)

var whiteNoiseLine = army.Weapon{
	ID: army.WeaponID(WhiteNoiseID), Name: "White Noise", Burst: 1, Template: army.Circular,
	Traits: []army.Rule{{ID: ProgramID}, {ID: TargetlessID}, {ID: NoLoFID}},
}

// WhiteNoise blinds visors and marksmen.
var WhiteNoise = program(engine.Rule{
	ID: WhiteNoiseID, Name: "White Noise", Labels: []engine.Label{engine.NFBLabel}, Weapons: []army.Weapon{whiteNoiseLine},
	Summary: "On a WIP Roll, a Circular Template inside the Hacking Area blocks the LoF of visors and Marksmanship until the turn ends.",
	Skill: &engine.Skill{
		Length: engine.Short,
		Check: func(s *engine.Situation, d engine.Declaration) *engine.Refusal {
			if d.Weapon != whiteNoiseLine.ID {
				return &engine.Refusal{Cause: engine.NoSuchWeapon, Trooper: d.Trooper}
			}
			return checkSpot(s, d)
		},
		Drafts: func(s *engine.Situation, id engine.TrooperID, _ scene.FigureID) []engine.Declaration {
			return []engine.Declaration{AtTarget(s, id, WhiteNoiseID, whiteNoiseLine, "")}
		},
		Attempts: func(s *engine.Situation, d engine.Declaration) (attempts []engine.Attempt, _ []*engine.Refusal) {
			own, _ := s.FigureOf(d.Trooper)
			for _, shot := range d.Shots {
				template := *shot.Template
				if s.MayMeasureRange() {
					template.Focus = insideHackingArea(s, own, template.Focus)
				}
				attempts = append(attempts, atSpot(s, d, own.Figure, template))
			}
			return attempts, nil
		},
		OnRolled: func(p *engine.Play, a engine.Attempt) {
			if a.Succeeded() {
				p.Turn.Clouds = append(p.Turn.Clouds, engine.Cloud{Focus: a.Attack.Template.Focus, WhiteNoise: true})
				p.Mark(a.Trooper, engine.Mark{Rule: WhiteNoiseID})
			}
		},
	},
	Hooks: []engine.Hook{
		engine.OnStatesPhase(func(p *engine.Play) {
			for _, trooper := range p.Troopers {
				p.Recover(trooper.ID, WhiteNoiseID)
			}
		}),
	},
})

// insideHackingArea is the focus nearest to a spot whose Circular Template lies wholly in one ZoC of a Hacking Area.
func insideHackingArea(s *engine.Situation, hacker engine.Figure, spot mgl64.Vec3) mgl64.Vec3 {
	var options []mgl64.Vec3
	for _, source := range Transmitters(s, hacker) {
		room := source.Radius() + los.ZoneOfControl - s.Setup.Templates.Circular/2
		offset := spot.Sub(source.At).Vec2()
		if offset.Len() <= room {
			return spot
		}
		options = append(options, scene.Round(source.At.Add(offset.Normalize().Mul(room-scene.Grain).Vec3(0))))
	}
	focus, _ := best(options, func(o mgl64.Vec3) merit { return merit{nearness: -o.Sub(spot).Vec2().Len()} })
	return focus
}

// Cybermask passes a Hacker off as one of the enemy. Impersonation then overrides its other NFB rules.
var Cybermask = program(engine.Rule{
	ID: CybermaskID, Name: "Cybermask", Labels: []engine.Label{engine.NFBLabel},
	Summary: "A whole Order out of every enemy's LoF, with no roll: the Hacker becomes an Impersonation-2 Marker.",
	Skill:   resuming(CybermaskID),
	Hooks: []engine.Hook{
		resume(CybermaskID, func(p *engine.Play, id engine.TrooperID) {
			for _, masked := range withItsPeripherals(&p.Situation, id) {
				p.Mark(masked, engine.Mark{Rule: ImpersonationTwoID})
			}
			exposeTheHit(p)
		}),
	},
})
