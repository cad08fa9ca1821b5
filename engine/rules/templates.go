package rules

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/los"
	"firelane/scene"
)

// The names of the traits of template weapons.
const (
	DirectTemplateID engine.RuleID = "direct-template"
	ImpactTemplateID engine.RuleID = "impact-template"
	ThrownID         engine.RuleID = "bs-weapon-ph"
	TargetlessID     engine.RuleID = "targetless"
)

// The traits have no hooks: they choose among the ways in which an attack is judged.
var (
	DirectTemplate = engine.Rule{
		ID: DirectTemplateID, Name: "Direct Template", Section: "Combat",
		Summary: "Hits everyone in its area without a roll, unless they Dodge. An ally in it, or no Main Target, cancels it.",
	}
	ImpactTemplate = engine.Rule{
		ID: ImpactTemplateID, Name: "Impact Template", Section: "Combat",
		Summary: "Lands on the target's base; one roll faces everyone in its area, and only the Main Target suffers a Critical.",
	}
	Thrown = engine.Rule{
		ID: ThrownID, Name: "BS Weapon (PH)", Section: "Combat",
		Summary: "Rolls on PH in place of BS.",
	}
	Targetless = engine.Rule{
		ID: TargetlessID, Name: "Targetless", Section: "Traits",
		Summary: "Is aimed at a spot. In ARO it still needs LoF to the active trooper.",
	}
)

// Coverage is whom a template catches, and why it spares others that it touches.
type Coverage struct {
	Template los.Template
	Caught   []Caught
	Spared   []Spared
	// Cancelled is why the shot comes to nothing, if it does.
	Cancelled *engine.Refusal
}

// Caught is a figure that a template affects, at a point of its route where it does.
type Caught struct {
	Figure engine.Figure
	At     scene.Figure
}

// Spared is a figure in a template's area that is not affected.
type Spared struct {
	Figure engine.Figure
	// Shields is empty when it is spared for being outside the attacker's LoF.
	Shields []scene.PieceID
}

// Coverages gives the coverage of each template of an attack that players may know of.
func Coverages(s *engine.Situation, d engine.Declaration) (all []Coverage) {
	g := gunOf(s, d, false)
	if g.weapon.Template == "" || g.weapon.Has(ProgramID) || !s.MayPlaceTemplate(d) {
		return nil
	}
	for _, shot := range g.shots() {
		all = append(all, g.coverage(shot))
	}
	return all
}

// Lost reports whether, as far as players may know, nothing of an attack would be rolled or would hit.
func Lost(s *engine.Situation, d engine.Declaration) bool {
	attempts, _ := s.Edition.Skill(d.Skill).Attempts(s, d)
	return len(attempts) == 0
}

// threatened gives an ARO to everyone that a template catches, even if an ally in it cancels it.
func threatened(s *engine.Situation, d engine.Declaration) (figures []scene.FigureID) {
	for _, coverage := range Coverages(s, d) {
		if coverage.Cancelled == nil || coverage.Cancelled.Cause == engine.AllyInTemplate {
			for _, caught := range coverage.Caught {
				figures = append(figures, caught.Figure.ID)
			}
		}
	}
	return figures
}

// template is where a shot's template lies: as placed, or under its target's base.
func (g gun) template(shot engine.Shot) los.Template {
	if shot.Template != nil {
		return *shot.Template
	}
	target, _ := g.Figure(shot.Target)
	return los.Blast(g.FigureAt(target, *shot.At).At, g.Setup.Templates.Circular)
}

func (g gun) coverage(shot engine.Shot) Coverage {
	c, board := Coverage{Template: g.template(shot)}, g.Board()
	for _, figure := range g.Figures {
		switch {
		case figure.ID == g.own.ID && g.direct(), g.Trooper(figure.Trooper).Device.Scenery:
		case g.weapon.Has(SmokeID):
			if los.Touches(g.Column(g.cloud(c.Template.Focus)), figure.Figure) {
				c.Caught = append(c.Caught, Caught{figure, figure.Figure})
			}
		default:
			g.include(&c, board, figure, figure.ID == shot.Target)
		}
	}
	if g.weapon.Has(SmokeID) {
		return c
	}
	c.Caught = withCloseCombats(g.Situation, g.own, c.Caught)
	if !slices.ContainsFunc(c.Caught, func(c Caught) bool { return c.Figure.ID == shot.Target }) {
		target, _ := g.Figure(shot.Target)
		strike := board.Strike(c.Template, g.FigureAt(target, g.Route(target).Nearest(c.Template.Focus)))
		c.Cancelled = g.refuse(engine.MainTargetMissed, shot.Target)
		c.Cancelled.Given, c.Cancelled.Shields, c.Cancelled.Template = strike.Gap, strike.Shields, new(c.Template)
	} else if i := slices.IndexFunc(c.Caught, g.friendly); i >= 0 {
		c.Cancelled = g.refuse(engine.AllyInTemplate, c.Caught[i].Figure.ID)
		c.Cancelled.Template = new(c.Template)
	} else if i := slices.IndexFunc(g.Neutrals(), struck(board, c.Template)); i >= 0 {
		c.Cancelled = g.refuse(engine.AllyInTemplate, g.Neutrals()[i].ID)
		c.Cancelled.Template = new(c.Template)
	}
	return c
}

// friendly reports whether a figure is one that cancels the template. A device is no trooper, and does not.
func (g gun) friendly(c Caught) bool {
	return passesForAlly(g.Situation, g.own, c.Figure) && !g.Trooper(c.Figure.Trooper).IsDevice()
}

func struck(board los.Board, template los.Template) func(scene.Figure) bool {
	return func(f scene.Figure) bool { return len(board.StrikeAlong(template, f, scene.Route{Start: f.Pose})) > 0 }
}

// include tries a template on a figure all along its route, since an Order happens all at once.
func (g gun) include(c *Coverage, board los.Board, figure engine.Figure, main bool) {
	stretches := board.StrikeAlong(c.Template, figure.Figure, g.Route(figure))
	if len(stretches) == 0 {
		if strike := board.Strike(c.Template, figure.Figure); strike.Covered {
			c.Spared = append(c.Spared, Spared{figure, strike.Shields})
		}
		return
	}
	at := g.FigureAt(figure, stretches[0].Middle())
	// A teardrop takes no secondary target outside its user's LoF.
	if _, teardrop := g.teardrop(); teardrop && !main && g.Side(figure) != g.Side(g.own) && !(los.Board{Table: g.Table}).Judge(g.from(), at).LoF {
		c.Spared = append(c.Spared, Spared{Figure: figure})
		return
	}
	c.Caught = append(c.Caught, Caught{figure, at})
}

// spread adds an attempt for each secondary target to the one against the Main Target.
func (g gun) spread(main engine.Attempt, shot engine.Shot) ([]engine.Attempt, *engine.Refusal) {
	main.Attack.Template = new(g.template(shot))
	attempts := []engine.Attempt{main}
	if shot.Target == "" || !g.MayPlaceTemplate(g.d) {
		return attempts, nil
	}
	coverage := g.coverage(shot)
	if coverage.Cancelled != nil {
		return nil, coverage.Cancelled
	}
	for _, caught := range coverage.Caught {
		if caught.Figure.ID != shot.Target {
			secondary, attack := main, *main.Attack
			attack.Target, attack.At, attack.Secondary = caught.Figure.Trooper, caught.At, true
			secondary.Attack = &attack
			attempts = append(attempts, secondary)
		}
	}
	return attempts, nil
}

// PlacedByHand reports whether the player places a weapon's template, rather than its landing on the target.
func PlacedByHand(skill engine.RuleID, weapon army.Weapon) bool {
	return weapon.Has(DirectTemplateID) || weapon.Has(TargetlessID) || skill == SpeculativeAttackID
}

// teardrop is the size of the weapon's template, unless that is circular.
func (g gun) teardrop() (los.Teardrop, bool) {
	if g.weapon.Template == army.LargeTeardrop {
		return g.Setup.Templates.Large, true
	}
	return g.Setup.Templates.Small, g.weapon.Template == army.SmallTeardrop
}

func (g gun) misplaced(shot engine.Shot) engine.Cause {
	switch {
	case PlacedByHand(g.d.Skill, g.weapon) != (shot.Template != nil):
		return engine.BadTemplate
	case shot.Template == nil:
		return ""
	case !g.fits(*shot.Template), g.direct() && !shot.Template.PlacedBy(g.from()):
		return engine.BadTemplate
	case !g.direct() && !onSurface(g.Table, shot.Template.Focus) && !g.underFigure(shot.Template.Focus):
		return engine.NotOnASurface
	}
	return ""
}

// underFigure reports whether a point is the middle of a base, which on stairs or a wall is not on any surface.
func (g gun) underFigure(p mgl64.Vec3) bool {
	return slices.ContainsFunc(g.Figures, func(f engine.Figure) bool { return f.At == p })
}

// fits reports whether a template is of the weapon's shape and size.
func (g gun) fits(t los.Template) bool {
	if size, ok := g.teardrop(); ok {
		return t.Length == size.Length && t.Width == size.Width
	}
	return t == los.Blast(t.Focus, g.Setup.Templates.Circular)
}

// onSurface reports whether a point lies on the table top, or on scenery no steeper than can be walked.
func onSurface(table *scene.Table, p mgl64.Vec3) bool {
	const walkable = 0.707 // how upright the normal of a 45° slope is
	if !(scene.Box{Max: table.Size.Vec3(math.Inf(1))}).Overlaps(scene.Box{Min: p, Max: p}) {
		return false
	}
	hit, found := table.Cast(p.Add(mgl64.Vec3{0, 0, scene.Contact}), mgl64.Vec3{0, 0, -1}, math.Inf(1))
	if found && hit.Distance <= 2*scene.Contact {
		return hit.Normal.Z() > walkable && hit.Distance > 0
	}
	return p.Z() == 0
}
