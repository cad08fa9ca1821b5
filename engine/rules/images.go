package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/los"
	"firelane/scene"
)

// The names of the rules of false images.
const (
	DecoyID         engine.RuleID = "decoy"
	DecoyStateID    engine.RuleID = "decoy-state"
	HoloprojectorID engine.RuleID = "holoprojector"
	HoloechoID      engine.RuleID = "holoecho"
	HoloMaskID      engine.RuleID = "holomask"
	DispelledID     engine.RuleID = "dispelled"
)

// The options of a Holoprojector's bearer who is out of sight.
const (
	Project     engine.OptionID = "project"
	StayAlone   engine.OptionID = "stay-alone"
	RealInPlace engine.OptionID = "real-in-place"
	RealLeft    engine.OptionID = "real-left"
	RealRight   engine.OptionID = "real-right"
)

// AdriftImage is a replica deployed out of Coherency.
const AdriftImage engine.Cause = "adrift-image"

// echoes is how many images a Holoprojector makes.
const echoes = 2

// HoloMask passes its bearer off as another trooper.
var HoloMask = engine.Rule{
	ID: HoloMaskID, Name: "HoloMask", Section: "Equipment",
	Summary: "Shows the opponent another profile of the same size until it attacks, rolls, saves or is Discovered. A whole Order out of LoF puts it back on.",
	Skill:   resuming(HoloMaskID),
	Hooks: []engine.Hook{
		engine.Disguises(func(p *engine.Play, id engine.TrooperID) {
			if wears(&p.Situation, id, HoloMaskID) {
				imitate(p, id)
			}
		}),
		resume(HoloMaskID, imitate),
	},
}

// Imitable lists the entries of its list that a trooper could pass for, its player's choice first.
func Imitable(s *engine.Situation, id engine.TrooperID) (entries []army.Entry) {
	trooper := s.Trooper(id)
	for _, entry := range s.Setup.Seats[trooper.Owner].Army.Troopers {
		switch {
		case entry.ID == trooper.Entry || entry.Profiles[0].Silhouette != s.Profile(id).Silhouette:
		case entry.ID == trooper.Guise.Outfit.Imitates:
			entries = slices.Insert(entries, 0, entry)
		default:
			entries = append(entries, entry)
		}
	}
	return entries
}

func imitate(p *engine.Play, id engine.TrooperID) {
	if entries := Imitable(&p.Situation, id); len(entries) > 0 {
		p.Imitate(id, entries[0].ID)
	}
}

// Decoy deploys its user among images that stand still. Its hooks deploy a Holoprojector's too.
var Decoy = engine.Rule{
	ID: DecoyID, Name: "Decoy", Section: "Special Skills",
	Summary: "Deploys with as many motionless images as its brackets say, within its ZoC. Which is real is secret until it acts, is hit or is Discovered.",
	Hooks: []engine.Hook{
		engine.OnInitiative(func(p *engine.Play) {
			for _, trooper := range p.Soldiers() {
				p.Opening.Unseen = slices.Concat(p.Opening.Unseen, replicate(p, trooper.ID))
			}
		}),
		engine.ExcusesDeployment(func(s *engine.Situation, id engine.TrooperID) bool { return s.Trooper(id).IsReplica() }),
		engine.ModifyDeploymentZone(func(s *engine.Situation, id engine.TrooperID, zone *scene.Box) {
			if trooper := s.Trooper(id); trooper.IsReplica() {
				*zone = s.ZoneFor(trooper.Replica.Of)
			}
		}),
		engine.ChecksDeployment(func(s *engine.Situation, figure engine.Figure) *engine.Refusal {
			if _, placed := s.FigureOf(s.Trooper(figure.Trooper).Replica.Of); placed && !coherent(s, figure) {
				return &engine.Refusal{Cause: AdriftImage, Trooper: figure.Trooper}
			}
			return nil
		}),
		engine.Disguises(deployImages),
	},
}

// DecoyState is on a trooper and on each of its Decoys.
var DecoyState = engine.Rule{
	ID: DecoyStateID, Name: "Among Decoys", Section: "States",
	Summary: "One of several like figures, of which one is real. Any can be attacked; an image that is hit, touched or Discovered vanishes.",
}

// imagesOf is the rule by which a trooper would deploy with images, and how many.
func imagesOf(s *engine.Situation, id engine.TrooperID) (engine.RuleID, int) {
	switch disguises := Disguises(s, id); {
	case slices.Contains(disguises, HoloprojectorID):
		return HoloprojectorID, echoes
	case slices.Contains(disguises, DecoyID):
		return DecoyID, min(max(s.Profile(id).Brackets(DecoyID).Sum(army.Number), 1), echoes)
	}
	return "", 0
}

func replicate(p *engine.Play, id engine.TrooperID) (replicas []engine.TrooperID) {
	rule, count := imagesOf(&p.Situation, id)
	for range count {
		replicas = append(replicas, p.Replicate(id, rule == HoloprojectorID))
	}
	return replicas
}

// deployImages keeps the images that a player has placed. If there are none it places them all, beside their trooper.
func deployImages(p *engine.Play, id engine.TrooperID) {
	trooper := p.Trooper(id)
	if trooper.IsReplica() && !trooper.Guise.Masked {
		p.Remove(id) // its trooper, which comes first, has not claimed it
	}
	rule, _ := imagesOf(&p.Situation, id)
	own, _ := p.FigureOf(id)
	if !wears(&p.Situation, id, rule) || trooper.Guise.Hidden || rule == HoloprojectorID && own.Marker {
		return
	}
	if len(p.Replicas(id)) == 0 {
		replicate(p, id)
	}
	var placed []engine.TrooperID
	for _, image := range images(&p.Situation, id) {
		if coherent(&p.Situation, image) {
			placed = append(placed, image.Trooper)
		}
	}
	if len(images(&p.Situation, id)) == 0 {
		for i, replica := range p.Replicas(id) {
			legal := func(f engine.Figure) bool {
				return vacant(&p.Situation, f) && (p.CheckDeployment(f) == nil || p.CheckDeployment(own) != nil)
			}
			if image, room := beside(&p.Situation, own, replica.ID, i, scene.Inch, legal); room {
				p.Place(image)
				placed = append(placed, replica.ID)
			}
		}
	}
	switch {
	case len(placed) == 0:
	case own.Marker:
		p.Mirror(id, placed)
	case rule == DecoyID:
		p.Mirror(id, placed, engine.Mark{Rule: DecoyStateID})
	default:
		p.Mirror(id, placed, engine.Mark{Rule: HoloechoID})
	}
}

// beside is a replica's figure at a gap from another: the first to its left and the second to its right, or as near as is legal.
func beside(s *engine.Situation, own engine.Figure, replica engine.TrooperID, nth int, gap float64, legal func(engine.Figure) bool) (engine.Figure, bool) {
	const step = 15
	for turn := 0; turn < 360; turn += step {
		pose, bearing := own.Pose, own.Facing+scene.Degrees(90+180*nth+turn)
		pose.At = own.At.Add(bearing.Vector().Mul(2*own.Radius() + gap).Vec3(0))
		if image := s.Standing(engine.Placement{Trooper: replica, Pose: pose}); legal(image) {
			return image, true
		}
	}
	return own, false
}

func vacant(s *engine.Situation, f engine.Figure) bool {
	ground := s.Ground(f)
	return ground.Fits(f.At) == nil && len(ground.Touching(f.At)) == 0
}

// images lists the figures of a trooper's replicas that still deceive.
func images(s *engine.Situation, id engine.TrooperID) (figures []engine.Figure) {
	for _, replica := range s.Replicas(id) {
		if figure, onTable := s.FigureOf(replica.ID); onTable && !s.Null(replica.ID) {
			figures = append(figures, figure)
		}
	}
	return figures
}

// coherent reports whether a Decoy is within ZoC of its trooper, or any Holoecho of another.
func coherent(s *engine.Situation, figure engine.Figure) bool {
	trooper := s.Trooper(figure.Trooper)
	if !trooper.IsReplica() {
		return slices.ContainsFunc(images(s, trooper.ID), func(f engine.Figure) bool { return los.InZoC(f.Figure, figure.Figure) })
	}
	original, _ := s.FigureOf(trooper.Replica.Of)
	anchors := []engine.Figure{original}
	if trooper.Replica.Mobile {
		anchors = append(anchors, images(s, original.Trooper)...)
	}
	return slices.ContainsFunc(anchors, func(f engine.Figure) bool { return f.ID != figure.ID && los.InZoC(f.Figure, figure.Figure) })
}

// Holoprojector surrounds its bearer with images that move as it does.
var Holoprojector = engine.Rule{
	ID: HoloprojectorID, Name: "Holoprojector", Section: "Equipment", Labels: []engine.Label{engine.NFBLabel},
	Summary: "Deploys as three Holoechoes, and makes new ones out of every enemy's LoF: with a whole Order, or for nothing in a States Phase.",
	Skill:   resuming(HoloprojectorID),
	Hooks: []engine.Hook{
		engine.OnConclusion(func(p *engine.Play) {
			for _, d := range p.Order.Declarations {
				if d.Skill == HoloprojectorID && mayProject(&p.Situation, d.Trooper) {
					project(p, d.Trooper)
				}
			}
		}),
		engine.OnStatesPhase(func(p *engine.Play) {
			for _, trooper := range p.Soldiers() {
				question := engine.ChooseOption{Rule: HoloprojectorID, Trooper: trooper.ID, Options: []engine.Option{{ID: Project}, {ID: StayAlone}}}
				if mayProject(&p.Situation, trooper.ID) && p.Choose(trooper.Controller, question).ID == Project {
					project(p, trooper.ID)
				}
			}
		}),
	},
}

func mayProject(s *engine.Situation, id engine.TrooperID) bool {
	trooper := s.Trooper(id)
	return s.Uses(id, HoloprojectorID) && s.Fighting(id) && !trooper.Guise.Disguised() && !IsMarker(trooper) && !trooper.Marked(EngagedID) &&
		CannotDisguise(s, id, HoloprojectorID) == nil
}

// project sets two echoes against a bearer, who may change places with either.
func project(p *engine.Play, id engine.TrooperID) {
	own, _ := p.FigureOf(id)
	question := engine.ChooseOption{Rule: HoloprojectorID, Trooper: id, Options: []engine.Option{{ID: RealInPlace}}}
	sides, spots := []engine.OptionID{RealLeft, RealRight}, []scene.Pose{own.Pose}
	trial := p.Lifting()
	fits := func(f engine.Figure) bool {
		f.ID = "" // so that the bearer is in its way
		return vacant(trial, f)
	}
	for i, side := range sides {
		if echo, room := beside(trial, own, id, i, scene.Contact/2, fits); room {
			echo.ID = scene.FigureID(side)
			trial.Figures, spots, question.Options = append(trial.Figures, echo), append(spots, echo.Pose), append(question.Options, engine.Option{ID: side})
		}
	}
	if len(spots) == 1 {
		return
	}
	chosen := slices.Index(question.Options, p.ChooseInSecret(p.Side(own), question))
	p.Emit(engine.Marked{Trooper: id, Rule: HoloechoID})
	var replicas []engine.TrooperID
	for i, spot := range spots {
		standing := id
		if i != chosen {
			standing = p.Replicate(id, true)
			replicas = append(replicas, standing)
		}
		p.Place(p.Standing(engine.Placement{Trooper: standing, Pose: spot}))
	}
	forgetFailures(p, id)
	p.Mirror(id, replicas, engine.Mark{Rule: HoloechoID})
}

// Holoecho is on a bearer and on each of its echoes.
var Holoecho = engine.Rule{
	ID: HoloechoID, Name: "Holoecho", Section: "States",
	Summary: "One of three like figures that act together, each within ZoC of another. One is real; enemies may delay their AROs until it shows itself.",
	Hooks: []engine.Hook{
		engine.OnMuster(func(p *engine.Play) {
			for _, id := range p.Order.Troopers {
				if trooper := p.Trooper(id); trooper.Marked(HoloechoID) {
					p.Order.Enlist(chorus(&p.Situation, original(trooper))...)
				}
			}
		}),
		engine.OnCommitted(checkEchoes),
		engine.Follows(func(s *engine.Situation, choice engine.Choice, opening engine.Declaration) (engine.Declaration, bool) {
			trooper, d := s.Trooper(choice.Trooper), engine.Declaration{Trooper: choice.Trooper, Skill: IdleID}
			along := trooper.Marked(HoloechoID) && !s.Null(trooper.ID) && original(trooper) == original(s.Trooper(opening.Trooper))
			if along && choice.Offer(opening.Skill).Barred == nil {
				d.Skill = opening.Skill
			}
			return d, along || trooper.Marked(DispelledID)
		}),
		engine.OnSteppedOut(func(p *engine.Play, id engine.TrooperID) {
			if p.Trooper(id).Marked(HoloechoID) && p.Order.Activates(id) {
				p.Order.Troopers = slices.Insert(slices.DeleteFunc(slices.Clone(p.Order.Troopers), func(t engine.TrooperID) bool { return t == id }), 0, id)
			}
		}),
		engine.OnConclusion(checkEchoes),
	},
}

// echoing reports whether a trooper began the Order as one of several Holoechoes.
func echoing(s *engine.Situation, id engine.TrooperID) bool {
	return s.Trooper(id).Marked(HoloechoID) || s.Order.Exposed(id, HoloechoID)
}

// original is the trooper that a figure is, or is an image of.
func original(t engine.Trooper) engine.TrooperID {
	if t.IsReplica() {
		return t.Replica.Of
	}
	return t.ID
}

// chorus lists a bearer and its echoes, in an order that does not tell which is which.
func chorus(s *engine.Situation, bearer engine.TrooperID) (ids []engine.TrooperID) {
	for _, trooper := range s.Troopers {
		if original(trooper) == bearer && trooper.Marked(HoloechoID) && !s.Null(trooper.ID) {
			ids = append(ids, trooper.ID)
		}
	}
	return ids
}

// checkEchoes is the Coherency Check of the activated Holoechoes.
func checkEchoes(p *engine.Play) {
	var adrift []engine.TrooperID
	for _, id := range p.Order.Troopers {
		if figure, onTable := p.FigureOf(id); onTable && p.Trooper(id).Marked(HoloechoID) && !coherent(&p.Situation, figure) {
			adrift = append(adrift, id)
		}
	}
	for _, id := range adrift {
		Expose(p, id)
	}
}

// Dispelled is an image that has been found out. An edition lists it after every rule of harm.
var Dispelled = engine.Rule{
	ID: DispelledID, Name: "Only an image", Section: "States", Null: true,
	Summary: "A Decoy or a Holoecho that has been found out. It makes no Saving Roll, and leaves the table as the Order ends.",
	Hooks: []engine.Hook{
		engine.BarsSkill(func(s *engine.Situation, id engine.TrooperID, skill engine.Rule) *engine.Refusal {
			return allowing(id, DispelledID, skill.ID == IdleID || !s.Trooper(id).Marked(DispelledID))
		}),
		engine.ModifyHarm(func(s *engine.Situation, a engine.Attempt, harm *engine.Harm) {
			if s.Trooper(a.Attack.Target).IsReplica() {
				harm.Hit, harm.Critical, harm.States = nil, nil, nil
			}
		}),
		engine.OnConclusion(func(p *engine.Play) {
			for _, trooper := range p.Troopers {
				if trooper.Marked(DispelledID) {
					p.Remove(trooper.ID)
				}
			}
		}),
	},
}

// dispel ends one image. With the last of them goes its trooper's own disguise, unless that is a Marker's.
func dispel(p *engine.Play, replica engine.Trooper) {
	if _, onTable := p.FigureOf(replica.ID); !onTable || p.Null(replica.ID) {
		return
	}
	p.Mark(replica.ID, engine.Mark{Rule: DispelledID})
	if noteExposure(p, replica.ID, DispelledID); p.Order == nil {
		p.Remove(replica.ID)
	}
	if of := p.Trooper(replica.Replica.Of); of.Guise.Masked && of.Guise.Double && len(images(&p.Situation, of.ID)) == 0 {
		Expose(p, of.ID)
	}
}
