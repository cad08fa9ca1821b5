package rules

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/dice"
	"firelane/los"
	"firelane/scene"
)

// The names of the devices that do no harm, and of the skills that work on devices.
const (
	DazerID             engine.RuleID = "dazer"
	DiscoBallID         engine.RuleID = "disco-ball"
	DeactivatorID       engine.RuleID = "deactivator"
	ActivateDiscoBallID engine.RuleID = "activate-disco-ball"
)

// Why a Deactivator does nothing to Figure.
const (
	NotADevice       engine.Cause = "not-a-device"
	NeitherLoFNorZoC engine.Cause = "neither-lof-nor-zoc"
)

// Dazer is a device that slows everyone near it.
var Dazer = engine.Rule{
	ID: DazerID, Name: "Dazer", Section: "Equipment",
	Summary: "Its Zone of Control, at any height, is Difficult Terrain for both sides.",
	Hooks: []engine.Hook{
		engine.SpreadsZone(func(s *engine.Situation, device engine.Figure) *scene.Zone {
			if !s.Uses(device.Trooper, DazerID) {
				return nil
			}
			return s.Aura(device.Figure, "Dazer", true)
		}),
	},
}

// DiscoBall is a device that gives off Eclipse.
var DiscoBall = engine.Rule{
	ID: DiscoBallID, Name: "Disco Ball", Section: "Weapons",
	Summary: "Lies in an Eclipse template from when it lands, or is activated, until the turn ends or it is destroyed.",
	Hooks: []engine.Hook{
		engine.OnInstalled(glare),
		engine.OnMarked(func(p *engine.Play, id engine.TrooperID, state engine.RuleID) {
			_, ball := p.Profile(id).Rule(DiscoBallID)
			if figure, onTable := p.FigureOf(id); ball && onTable && state == DeadID {
				p.Turn.Clouds = slices.DeleteFunc(p.Turn.Clouds, func(c engine.Cloud) bool { return c == eclipseOf(figure) })
			}
		}),
	},
}

func eclipseOf(ball engine.Figure) engine.Cloud {
	return engine.Cloud{Focus: ball.At, Reflective: true}
}

func glare(p *engine.Play, id engine.TrooperID) {
	if ball, _ := p.FigureOf(id); dark(&p.Situation, ball) {
		p.Turn.Clouds = append(p.Turn.Clouds, eclipseOf(ball))
		p.Emit(engine.SmokeLaid{Trooper: id, Cloud: eclipseOf(ball)})
	}
}

// dark reports whether a figure is a Disco Ball that is switched off.
func dark(s *engine.Situation, f engine.Figure) bool {
	return s.Uses(f.Trooper, DiscoBallID) && !slices.Contains(s.Turn.Clouds, eclipseOf(f))
}

// Deactivator removes an enemy's device. An edition lists it after every rule that gives a MOD.
var Deactivator = engine.Rule{
	ID: DeactivatorID, Name: "Deactivator", Section: "Equipment",
	Summary: "A Normal WIP Roll, with only the MOD for range, removes an enemy Deployable in LoF or ZoC. It may still go off in this Order.",
	Skill: remote{DeactivatorID, func(s *engine.Situation, side engine.Player, device engine.Figure) bool {
		return s.Side(device) != side && !device.Marker
	}}.skill(),
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(_ *engine.Situation, a *engine.Attempt) {
			if a.Skill == DeactivatorID {
				a.Check.Modifiers = slices.DeleteFunc(a.Check.Modifiers, func(m dice.Modifier) bool { return m.Source != RangeID })
			}
		}),
		onceSignalled(DeactivatorID, func(p *engine.Play, id engine.TrooperID) { p.Mark(id, engine.Mark{Rule: DeadID}) }),
	},
}

// ActivateDiscoBall lights a Disco Ball again.
var ActivateDiscoBall = engine.Rule{
	ID: ActivateDiscoBallID, Name: "Activate Disco Ball", Section: "Weapons",
	Summary: "With a Deactivator, a WIP Roll at +3 and range lights an allied Disco Ball in LoF or ZoC again.",
	Skill: remote{ActivateDiscoBallID, func(s *engine.Situation, side engine.Player, device engine.Figure) bool {
		return s.Side(device) == side && dark(s, device)
	}}.skill(),
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(_ *engine.Situation, a *engine.Attempt) {
			if a.Skill == ActivateDiscoBallID {
				a.Check.Modify(ActivateDiscoBallID, +3)
			}
		}),
		onceSignalled(ActivateDiscoBallID, glare),
	},
}

// onceSignalled acts, as the Order ends, on each device that a skill has reached and that is still there.
func onceSignalled(skill engine.RuleID, act func(*engine.Play, engine.TrooperID)) engine.OnConclusion {
	return func(p *engine.Play) {
		for _, a := range p.Order.Attempts {
			if a.Skill != skill || !a.Succeeded() {
				continue
			}
			if device, onTable := p.Figure(a.Attack.At.ID); onTable {
				act(p, device.Trooper)
			}
		}
	}
}

// remote is a skill that signals to a device with a Deactivator.
type remote struct {
	id    engine.RuleID
	suits func(s *engine.Situation, side engine.Player, device engine.Figure) bool
}

func (r remote) skill() *engine.Skill {
	return &engine.Skill{
		Length: engine.Short, Labels: []engine.Label{engine.AttackLabel},
		Offered: func(s *engine.Situation, trooper engine.TrooperID) bool {
			return len(placeable(s, trooper, DeactivatorID)) > 0
		},
		Drafts: r.drafts, Check: r.check, Attempts: signal,
	}
}

// drafts has the nearest device first.
func (r remote) drafts(s *engine.Situation, trooper engine.TrooperID, _ scene.FigureID) (drafts []engine.Declaration) {
	own, _ := s.FigureOf(trooper)
	devices := slices.DeleteFunc(s.Devices(), func(f engine.Figure) bool { return !r.suits(s, s.Side(own), f) })
	slices.SortStableFunc(devices, func(a, b engine.Figure) int { return cmp.Compare(a.At.Sub(own.At).Len(), b.At.Sub(own.At).Len()) })
	for _, tool := range placeable(s, trooper, DeactivatorID) {
		for _, device := range devices {
			drafts = append(drafts, engine.Declaration{Trooper: trooper, Skill: r.id, Weapon: tool.ID, Shots: []engine.Shot{{Target: device.ID}}})
		}
	}
	return drafts
}

func (r remote) check(s *engine.Situation, d engine.Declaration) *engine.Refusal {
	if tool, _ := s.Weapon(d.Trooper, d.Weapon); !tool.Has(DeactivatorID) {
		return &engine.Refusal{Cause: engine.NoSuchWeapon, Trooper: d.Trooper}
	}
	if len(d.Shots) != 1 || !slices.ContainsFunc(r.drafts(s, d.Trooper, ""), func(draft engine.Declaration) bool { return draft.Shots[0] == d.Shots[0] }) {
		return &engine.Refusal{Cause: NotADevice, Trooper: d.Trooper, Rule: r.id}
	}
	return nil
}

// signal is a Normal Roll, so its attack has no Target that could face it. It is sent from the nearest point of the route that has LoF or ZoC.
func signal(s *engine.Situation, d engine.Declaration) ([]engine.Attempt, []*engine.Refusal) {
	g := gunOf(s, d, s.MayMeasureRange())
	device, _ := s.Figure(d.Shots[0].Target)
	route, passage := s.Route(g.own), s.Passage(g.own, device)
	moments := points(route, device.At, slices.Concat(passage.Sees, passage.ZoC))
	if !g.measures {
		moments = []float64{route.Nearest(device.At)}
	}
	if len(moments) == 0 {
		return nil, []*engine.Refusal{g.refuse(NeitherLoFNorZoC, device.ID)}
	}
	g.d.From, _ = best(moments, func(at float64) merit { return merit{nearness: -route.At(at).At.Sub(device.At).Len()} })
	attack := engine.Attack{Weapon: d.Weapon, From: g.from(), At: device.Figure, Line: [2]mgl64.Vec3{scene.Round(g.from().Centre()), scene.Round(device.Centre())}}
	if refusal := g.measure(&attack, los.Distance(attack.From, attack.At)); refusal != nil {
		return nil, []*engine.Refusal{refusal}
	}
	return []engine.Attempt{{Trooper: d.Trooper, Skill: d.Skill, Check: willpower(s, d.Trooper), Dice: 1, Attack: &attack}}, nil
}
