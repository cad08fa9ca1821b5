package rules

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/dice"
	"firelane/scene"
)

// The names of the rules of smoke, zones and visors.
const (
	SmokeID      engine.RuleID = "smoke"
	ReflectiveID engine.RuleID = "reflective"
	VisibilityID engine.RuleID = "visibility"
	SaturationID engine.RuleID = "saturation"
	ReturnFireID engine.RuleID = "return-fire"
	VisorOneID   engine.RuleID = "multispectral-visor-1"
	VisorTwoID   engine.RuleID = "multispectral-visor-2"
	VisorThreeID engine.RuleID = "multispectral-visor-3"
	DazzleID     engine.RuleID = "white-noise-zone"
)

// Smoke is ammunition that blocks sight until the turn ends.
var Smoke = engine.Rule{
	ID: SmokeID, Name: "Smoke", Section: "Ammunition",
	Summary: "Faces every shot that it would block and, if it beats them all, leaves a Zero Visibility Zone until the turn ends.",
	Hooks: []engine.Hook{
		engine.OnStatesPhase(func(p *engine.Play) {
			if slices.ContainsFunc(p.Turn.Clouds, func(c engine.Cloud) bool { return !c.WhiteNoise }) {
				p.Emit(engine.SmokeCleared{})
			}
			p.Turn.Clouds = nil
		}),
	},
}

// Reflective makes smoke Eclipse.
var Reflective = engine.Rule{
	ID: ReflectiveID, Name: "Eclipse", Section: "Ammunition",
	Summary: "Smoke that no Multispectral Visor sees through.",
}

func (g gun) cloud(focus mgl64.Vec3) engine.Cloud {
	return engine.Cloud{Focus: focus, Reflective: g.weapon.Has(ReflectiveID)}
}

// Clouds lists the smoke that a declaration would lay, once players may know where it reaches.
func Clouds(s *engine.Situation, d engine.Declaration) (clouds []engine.Cloud) {
	if len(d.Shots) == 0 || d.Shots[0].Template == nil {
		return nil
	}
	if g := gunOf(s, d, false); g.weapon.Has(SmokeID) && s.MayPlaceTemplate(d) {
		for _, shot := range d.Shots {
			clouds = append(clouds, g.cloud(shot.Template.Focus))
		}
	}
	return clouds
}

func laySmoke(p *engine.Play, a engine.Attempt) {
	g := gunOf(&p.Situation, engine.Declaration{Trooper: a.Trooper, Weapon: a.Attack.Weapon}, false)
	if g.weapon.Has(SmokeID) && a.Succeeded() {
		cloud := g.cloud(a.Attack.Template.Focus)
		p.Turn.Clouds = append(p.Turn.Clouds, cloud)
		p.Emit(engine.SmokeLaid{Trooper: a.Trooper, Cloud: cloud})
	}
}

// lookThroughZones finds what the best sight line of an attack must cross:
// zones on the table, and the enemy smoke that this Order may yet lay.
func (g gun) lookThroughZones(attack *engine.Attack) {
	board := g.BoardFor(g.d.Trooper, attack.Target)
	var zones []*scene.Zone
	for _, zone := range g.Zones() {
		seen := *zone
		seen.Visibility = g.Visibility(g.d.Trooper, attack.Target, zone)
		zones = append(zones, &seen)
	}
	if len(zones) > 0 {
		crossing := board.Crossing(attack.From, attack.At, zones)
		attack.Visibility, attack.Saturated = crossing.Visibility, crossing.Saturated
	}
	for _, d := range g.Order.Declarations {
		smoky := board
		for _, cloud := range Clouds(g.Situation, d) {
			if column := g.Column(cloud); g.Visibility(g.d.Trooper, "", column) == scene.Zero {
				smoky.Opaque = append(slices.Clip(smoky.Opaque), column)
			}
		}
		hostile := g.Trooper(d.Trooper).Controller != g.Side(g.own)
		if hostile && len(smoky.Opaque) > len(board.Opaque) && !g.Edition.Geometry(smoky).Judge(attack.From, attack.At).LoF {
			attack.Through = append(attack.Through, d.Trooper)
		}
	}
}

func (g gun) saturated(attack engine.Attack) bool {
	g.lookThroughZones(&attack)
	return attack.Saturated
}

// lookAtSpot finds the clearest view of a spot. Its visibility is Zero if there is none.
func (g gun) lookAtSpot(spot mgl64.Vec3) (eye mgl64.Vec3, visibility scene.Visibility) {
	board := g.Board()
	for visibility = scene.Clear; visibility < scene.Zero; visibility++ {
		board.Opaque = slices.DeleteFunc(g.Zones(), func(z *scene.Zone) bool { return g.Visibility(g.d.Trooper, "", z) <= visibility })
		if eye, seen := board.SeesSpot(g.from(), spot); seen {
			return eye, visibility
		}
	}
	return eye, scene.Zero
}

// Visibility is the MOD of the thickest zone that a shot must cross.
var Visibility = engine.Rule{
	ID: VisibilityID, Name: "Visibility", Section: "Terrain",
	Summary: "Shots from, into or through a zone take -3 for Low Visibility or -6 for Poor. Zero Visibility blocks LoF.",
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(_ *engine.Situation, a *engine.Attempt) {
			if aimed(a) && a.Attack.Visibility != scene.Clear {
				a.Check.Modify(VisibilityID, -3*int(a.Attack.Visibility))
			}
		}),
	},
}

// Saturation thins a Burst.
var Saturation = engine.Rule{
	ID: SaturationID, Name: "Saturation", Section: "Terrain",
	Summary: "Shots from, into or through a Saturation Zone lose one die for each target, down to one.",
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(_ *engine.Situation, a *engine.Attempt) {
			if a.Attack != nil && a.Attack.Saturated && a.Dice > 1 {
				a.Dice--
				a.BurstMODs = append(a.BurstMODs, dice.Modifier{Source: SaturationID, Value: -1})
			}
		}),
	},
}

// The visors thin zones and Mimetism: by one step of 3, or altogether.
var (
	VisorOne = visor(VisorOneID, "Multispectral Visor L1", 1, "Thins Mimetism and Visibility Zones by one step, so it sees through smoke at -6.")
	VisorTwo = visor(VisorTwoID, "Multispectral Visor L2", scene.Zero, "Ignores Mimetism, Visibility Zones and smoke.")
	// An edition lists VisorThree after Surprise Attack.
	VisorThree = visor(VisorThreeID, "Multispectral Visor L3", scene.Zero,
		"Ignores Mimetism, zones, smoke, and a Surprise Attack in LoF or in contact. It Discovers camouflage unfailingly, or shoots it outright.",
		sparing(VisorThreeID, CamouflagedID),
		engine.ModifyOpposed(func(s *engine.Situation, a *engine.Attempt, against engine.Attempt) {
			if !s.Uses(a.Trooper, VisorThreeID) || a.Check.From(SurpriseAttackID) == 0 {
				return
			}
			own, _ := s.FigureOf(a.Trooper)
			attacker, _ := s.FigureOf(against.Trooper)
			if sight, _ := sightAndZoC(s, own, attacker); melee(against) || len(sight) > 0 {
				a.Check.Waive(VisorThreeID, comingOf(SurpriseAttackID))
			}
		}),
	)
)

func visor(id engine.RuleID, name string, steps scene.Visibility, summary string, more ...engine.Hook) engine.Rule {
	return engine.Rule{
		ID: id, Name: name, Section: "Equipment", Labels: []engine.Label{OpticsLabel}, Summary: summary + " Eclipse and White Noise blind it.",
		Hooks: append(more,
			engine.ModifyVisibility(func(s *engine.Situation, viewer, _ engine.TrooperID, zone *scene.Zone, visibility *scene.Visibility) {
				if !zone.Reflective && !zone.WhiteNoise && s.Uses(viewer, id) {
					*visibility -= min(steps, *visibility)
				}
			}),
			engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
				if mimetism := a.Check.From(MimetismID); mimetism < 0 && a.Attack != nil && s.Uses(a.Trooper, id) && !shotAtMarker(s, *a) {
					a.Check.Modify(id, min(-mimetism, 3*int(steps)))
				}
			}),
		),
	}
}

// shotAtMarker reports whether an attempt is a shot, and not a Discover, at a trooper who is still Camouflaged.
func shotAtMarker(s *engine.Situation, a engine.Attempt) bool {
	if !gunfire(s, a) || !s.Trooper(a.Attack.Target).Marked(CamouflagedID) {
		return false
	}
	// A forecast takes a Discover to have succeeded, as the shot depends on it.
	return s.Order.Step >= engine.Resolution || s.Order.Declared(a.Trooper, DiscoverID) == 0
}

// Dazzle is what White Noise does.
var Dazzle = engine.Rule{
	ID: DazzleID, Name: "White Noise Zone", Section: "Terrain",
	Summary: "To a trooper with a Multispectral Visor or Marksmanship it is a Zero Visibility Zone.",
	Hooks: []engine.Hook{
		engine.ModifyVisibility(func(s *engine.Situation, viewer, _ engine.TrooperID, zone *scene.Zone, visibility *scene.Visibility) {
			if zone.WhiteNoise && s.Bears(viewer, OpticsLabel) {
				*visibility = scene.Zero
			}
		}),
	},
}

// ReturnFire lets a trooper answer an attack that comes through a zone that blinds it. An edition lists it after Dazzle, and after any visor that only thins smoke.
var ReturnFire = engine.Rule{
	ID: ReturnFireID, Name: "Shot at through smoke", Section: "Terrain",
	Summary: "The target of an attack through a Zero Visibility Zone can see the attacker, at -6.",
	Hooks: []engine.Hook{
		engine.ModifyVisibility(func(s *engine.Situation, viewer, target engine.TrooperID, zone *scene.Zone, visibility *scene.Visibility) {
			if *visibility != scene.Zero || target == "" || s.Order == nil {
				return
			}
			own, _ := s.FigureOf(viewer)
			if slices.ContainsFunc(s.Order.Declarations, func(d engine.Declaration) bool {
				return d.Trooper == target &&
					slices.ContainsFunc(d.Shots, func(shot engine.Shot) bool { return shot.Target == own.ID }) &&
					(d.Skill == IntuitiveAttackID || s.Edition.CountsAs(d.Skill) == BSAttackID && s.Visibility(target, "", zone) != scene.Zero)
			}) {
				*visibility = scene.Poor
			}
		}),
	},
}
