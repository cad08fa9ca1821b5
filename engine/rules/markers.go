package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/scene"
)

// The names of the rules that all disguises share.
const (
	MarkersID engine.RuleID = "markers"
	DelayID   engine.RuleID = "delay"
)

// Why something cannot be done by, or to, a Marker.
const (
	// MustStepOut is a skill that would reveal a masked trooper, which must therefore show itself first.
	MustStepOut engine.Cause = "must-step-out"
	// Undiscovered is an attack on Figure, which is still a Marker.
	Undiscovered engine.Cause = "undiscovered"
	// NoAROAtMarker is an ARO that may not be declared against a Marker.
	NoAROAtMarker engine.Cause = "no-aro-at-marker"
	// TouchesMarker is a move that ends in contact with Figure.
	TouchesMarker engine.Cause = "touches-marker"
)

var (
	// markerStates are the disguises that replace a Model with a Marker.
	markerStates = []engine.RuleID{CamouflagedID, ImpersonationOneID, ImpersonationTwoID}
	// disguisedStates add those in which it hides among images of itself.
	disguisedStates = slices.Concat(markerStates, []engine.RuleID{DecoyStateID, HoloechoID})
	// covertSkills leave a disguise intact.
	covertSkills = []engine.RuleID{MoveID, IdleID, CautiousMovementID, DelayID, SuperJumpID, ClimbingPlusID, CombatJumpID, ParachutistID}
	// arosAtMarkers may be declared against a Marker.
	arosAtMarkers = []engine.RuleID{DiscoverID, DodgeID, LookOutID, ResetID, DelayID}
	// disclosed are the rules that change an activation, and that a Marker must therefore own up to when it takes one.
	disclosed = []engine.RuleID{StealthID, TerrainID, ClimbingPlusID, SuperJumpID, AerialID, MotorcycleID}
)

// Markers is what every disguise has in common: what it protects from, and what ends it.
var Markers = engine.Rule{
	ID: MarkersID, Name: "Markers", Section: "States",
	Summary: "A Marker sees all round and cannot be attacked or touched until Discovered. Anything but Move, Idle or Cautious Movement reveals it, as does a hit.",
	Hooks: []engine.Hook{
		engine.BarsSkill(barsAmongMarkers),
		engine.ChecksDeclaration(checkAgainstMarkers),
		engine.ChecksRoute(keepsOffMarkers),
		engine.ShowsThrough(discloseActivation),
		engine.OnSteppedOut(Expose),
		engine.OnDeclared(func(p *engine.Play, d engine.Declaration) {
			if !slices.Contains(covertSkills, d.Skill) {
				Expose(p, d.Trooper)
			}
		}),
		engine.OnMoved(func(p *engine.Play, move engine.Moved) {
			own, _ := p.Figure(move.Figure)
			for _, other := range touching(&p.Situation, p.Figures, own) {
				if p.Side(other) != p.Side(own) && (p.Trooper(other.Trooper).Guise.Masked || !p.Trooper(other.Trooper).IsDevice()) {
					Expose(p, own.Trooper)
					Expose(p, other.Trooper)
				}
			}
		}),
		engine.OnResolved(exposeTheHit),
		engine.OnMarked(func(p *engine.Play, id engine.TrooperID, state engine.RuleID) {
			if slices.Contains(markerStates, state) {
				setMarker(p, id, true)
			} else if state != DispelledID && p.Null(id) || state == RetreatingID {
				Expose(p, id)
			}
		}),
		engine.OnCorrected(func(p *engine.Play, c engine.Correction) {
			if slices.Contains(disguisedStates, c.Leaves) {
				Expose(p, c.Trooper)
			}
		}),
		engine.OnTurnStart(exposeTheImpetuous),
		engine.OnConclusion(turnTheExposed),
		engine.OnConclusion(exposeTheImpetuous),
	},
}

// Delay holds an ARO back.
var Delay = engine.Rule{
	ID: DelayID, Name: "Delay", Section: "States",
	Summary: "Wait for a Marker's second skill: react as usual if that reveals it, and otherwise lose the ARO.",
	Skill:   &engine.Skill{Reaction: true, Delays: true, Offered: func(s *engine.Situation, _ engine.TrooperID) bool { return mayDelay(s) }},
}

// mayDelay reports whether a Marker that is being reacted to has a skill still to come.
func mayDelay(s *engine.Situation) bool {
	return s.Order.Step == engine.FirstReactions && !takesWholeOrder(s, s.Order.Declarations[0].Skill) &&
		slices.ContainsFunc(s.Order.Troopers, func(id engine.TrooperID) bool { return awaitable(s.Trooper(id)) })
}

// awaitable reports whether an ARO against a trooper may be delayed.
func awaitable(t engine.Trooper) bool { return IsMarker(t) || t.Marked(HoloechoID) }

// IsMarker reports whether a trooper is Camouflaged or impersonating.
func IsMarker(t engine.Trooper) bool { return slices.ContainsFunc(markerStates, t.Marked) }

// Conceal makes a trooper or a device on the table a Marker of which the opponent knows nothing. It says nothing in the log.
func Conceal(p *engine.Play, id engine.TrooperID, state engine.RuleID) {
	p.Mask(id, state)
	setMarker(p, id, true)
}

// Expose ends every disguise that a trooper has, for the whole of any Order, or the one that it was about to deploy in.
func Expose(p *engine.Play, id engine.TrooperID) {
	trooper := p.Trooper(id)
	figure, onTable := p.FigureOf(id)
	if trooper.Guise.Hidden && !onTable {
		p.Emerge(id, false)
		return
	}
	if trooper.IsReplica() {
		dispel(p, trooper)
		return
	}
	if !figure.Marker && !trooper.Guise.Disguised() && !IsMarker(trooper) {
		return
	}
	p.Hide(id, false)
	p.Unmask(id)
	if trooper.Guise.As != "" {
		noteExposure(p, id, HoloMaskID)
	}
	for _, state := range disguisedStates {
		if p.Trooper(id).Marked(state) {
			noteExposure(p, id, state)
			p.Recover(id, state)
		}
	}
	for _, replica := range p.Replicas(id) {
		dispel(p, replica)
	}
	setMarker(p, id, false)
	forgetFailures(p, id)
	if figure.Marker {
		faceTheDanger(p, id)
	}
}

func noteExposure(p *engine.Play, id engine.TrooperID, state engine.RuleID) {
	if p.Order != nil {
		p.Order.Exposures = append(p.Order.Exposures, engine.Exposure{Trooper: id, State: state})
	}
}

// forgetFailures lets those who failed to Discover a Marker try again, once it is another Marker.
func forgetFailures(p *engine.Play, id engine.TrooperID) {
	p.Turn.Failures = slices.DeleteFunc(p.Turn.Failures, func(f engine.Failure) bool { return f.Skill == DiscoverID && f.Target == id })
}

// setMarker changes a figure between Model and Marker. A device's Marker, or a Seed-Embryo's, has the size of a soldier's.
func setMarker(p *engine.Play, id engine.TrooperID, marker bool) {
	figure, onTable := p.FigureOf(id)
	if !onTable {
		return
	}
	if figure.Marker = marker; p.Trooper(id).IsDevice() {
		if figure.AllRound, figure.Silhouette = !marker, p.Profile(id).Silhouette; marker {
			figure.Silhouette, figure.Facing = scene.S2, p.Forward(p.Side(figure))
		}
	} else if seed(&p.Situation, id) {
		if figure.Silhouette = p.Profile(id).Silhouette; marker {
			figure.Silhouette = scene.S2
		}
	}
	p.Place(figure)
}

// faceTheDanger turns a Model that has just been put down, so that it loses none of the LoF that matters to this Order.
func faceTheDanger(p *engine.Play, id engine.TrooperID) {
	own, _ := p.FigureOf(id)
	if p.Order == nil || len(p.Route(own).Legs) > 0 {
		return
	}
	var dangers []engine.Figure
	own.Marker = true
	for _, enemy := range p.FiguresOf(p.Side(own).Opponent()) {
		if p.Order.Activates(enemy.Trooper) {
			if seen := p.Passage(enemy, own).Seen; len(seen) > 0 {
				enemy.Pose = p.Route(enemy).At(seen[0].Middle())
			}
			dangers = []engine.Figure{enemy}
		} else if p.Order.Activates(id) && len(p.Passage(own, enemy).Sees) > 0 {
			dangers = append(dangers, enemy)
		}
	}
	own.Marker, own.Facing = false, towardsNearest(own.Pose, dangers)
	p.Place(own)
}

// turnTheExposed lets a Model that has replaced a Marker face any way, unless it has just moved or attacked.
func turnTheExposed(p *engine.Play) {
	for _, player := range p.ActiveFirst() {
		question := engine.ChooseFacings{Rule: MarkersID}
		for _, trooper := range p.Fighters(player) {
			if figure, _ := p.FigureOf(trooper.ID); p.Order.Exposed(trooper.ID, markerStates...) && !p.Order.Activates(trooper.ID) && !declaredAny(&p.Situation, trooper.ID) {
				question.Likely = append(question.Likely, engine.Facing{Trooper: trooper.ID, Towards: figure.Facing})
			}
		}
		p.TurnOnTheSpot(player, question)
	}
}

// exposeTheHit reveals whoever must make a Saving Roll, and any image that is hit.
func exposeTheHit(p *engine.Play) {
	for _, a := range p.Order.Attempts {
		if a.Harmful() && a.Succeeded() && (len(p.Harm(a).Hit) > 0 || p.Trooper(a.Attack.Target).IsReplica()) {
			Expose(p, a.Attack.Target)
		}
	}
}

func exposeTheImpetuous(p *engine.Play) {
	for _, trooper := range p.Soldiers() {
		if (IsMarker(trooper) || trooper.Guise.Disguised()) && p.Uses(trooper.ID, ImpetuousID) {
			Expose(p, trooper.ID)
		}
	}
}

func barsAmongMarkers(s *engine.Situation, id engine.TrooperID, skill engine.Rule) *engine.Refusal {
	model := func(active engine.TrooperID) bool { return !IsMarker(s.Trooper(active)) }
	switch {
	case s.Order != nil && !s.Order.Activates(id) && !slices.Contains(arosAtMarkers, skill.ID) && !slices.ContainsFunc(s.Order.Troopers, model):
		return &engine.Refusal{Cause: NoAROAtMarker, Trooper: id}
	case s.Trooper(id).Guise.Masked && !slices.Contains(covertSkills, skill.ID):
		return &engine.Refusal{Cause: MustStepOut, Trooper: id, Rule: skill.ID}
	}
	return nil
}

func checkAgainstMarkers(s *engine.Situation, d engine.Declaration) *engine.Refusal {
	against, _ := s.Figure(d.Against)
	switch offered := s.Edition.Skill(d.Skill).Offered; {
	case s.Trooper(d.Trooper).Guise.As != "" && offered != nil && !offered(s, d.Trooper):
		return &engine.Refusal{Cause: engine.NotASkill, Trooper: d.Trooper, Rule: d.Skill}
	case IsMarker(s.Trooper(against.Trooper)) && !slices.Contains(arosAtMarkers, d.Skill) && s.Order.Step < engine.Resolution:
		return &engine.Refusal{Cause: NoAROAtMarker, Trooper: d.Trooper}
	case d.Skill == DelayID && !awaitable(s.Trooper(against.Trooper)):
		return &engine.Refusal{Cause: engine.NotAChoice, Trooper: against.Trooper}
	}
	for _, shot := range d.Shots {
		target, _ := s.Figure(shot.Target)
		if s.Edition.Skill(d.Skill).Has(engine.AttackLabel) && shielded(s, d.Trooper, d.Skill, target) {
			return &engine.Refusal{Cause: Undiscovered, Trooper: d.Trooper, Figure: target.ID}
		}
	}
	return nil
}

// shielded reports whether being a Marker keeps an enemy from an attack. Until its dice are rolled, a Discover is hope enough.
func shielded(s *engine.Situation, attacker engine.TrooperID, skill engine.RuleID, target engine.Figure) bool {
	if !target.Marker {
		return false
	}
	trooper := s.Trooper(target.Trooper)
	if trooper.Controller == s.Trooper(attacker).Controller || skill == IntuitiveAttackID && trooper.Marked(CamouflagedID) {
		return false
	}
	if s.Edition.CountsAs(skill) == BSAttackID && s.Trooper(attacker).Controller == s.Turn.Active && seesThrough(s, attacker, trooper) {
		return false
	}
	discovering := slices.ContainsFunc(s.Order.Declarations, func(d engine.Declaration) bool {
		return d.Trooper == attacker && d.Skill == DiscoverID && d.Shots[0].Target == target.ID
	})
	return !discovering || s.Order.Step >= engine.Resolution || trooper.Marked(ImpersonationOneID)
}

// seesThrough reports whether a Marker's Camouflage is nothing to a trooper.
func seesThrough(s *engine.Situation, viewer engine.TrooperID, marker engine.Trooper) bool {
	return marker.Marked(CamouflagedID) && s.Spared(viewer, CamouflagedID)
}

// passesForAlly reports whether a figure is on an attacker's side, or seems to be.
func passesForAlly(s *engine.Situation, own, other engine.Figure) bool {
	if trooper := s.Trooper(other.Trooper); trooper.Marked(ImpersonationOneID) || trooper.Marked(ImpersonationTwoID) {
		return s.Side(other) == s.Side(own) || shielded(s, own.Trooper, BSAttackID, other)
	}
	return s.Side(other) == s.Side(own)
}

func keepsOffMarkers(s *engine.Situation, question engine.ChooseRoute, route scene.Route) *engine.Refusal {
	own, _ := s.Figure(question.Figure)
	for _, enemy := range s.FiguresOf(s.Side(own).Opponent()) {
		if enemy.Marker && route.Length() > 0 && s.InContact(own.Posed(route.End()), enemy.Figure) {
			return &engine.Refusal{Cause: TouchesMarker, Trooper: own.Trooper, Figure: enemy.ID}
		}
	}
	return nil
}

// discloseActivation shows how a masked trooper moves, for as long as it is activated.
func discloseActivation(s *engine.Situation, trooper engine.Trooper, shown *army.Entry) {
	if s.Order != nil && s.Order.Activates(trooper.ID) {
		shown.Profiles[0].MOV = s.Profile(trooper.ID).MOV
		disclose(s, trooper.ID, shown, disclosed...)
	}
}

// disclose copies to a stand-in those of some rules that its trooper uses.
func disclose(s *engine.Situation, id engine.TrooperID, shown *army.Entry, rules ...engine.RuleID) {
	profile := &shown.Profiles[0]
	for _, rule := range rules {
		_, already := profile.Rule(rule)
		if listed, uses := s.Using(id, rule); uses && !already {
			profile.Rules = append(profile.Rules, listed)
		}
	}
}

// likelyAmongMarkers settles the likely ARO of a Marker, which is none, and against one: to wait for it, or else to Discover it.
func likelyAmongMarkers(s *engine.Situation, choice engine.Choice) (engine.Declaration, bool) {
	active, _ := s.Figure(choice.Against())
	switch {
	case choice.Offer(DelayID).Useful() && awaitable(s.Trooper(active.Trooper)):
		return LikelyDraft(s, choice, DelayID), true
	case IsMarker(s.Trooper(choice.Trooper)), s.Trooper(choice.Trooper).Guise.Masked:
		return engine.Declaration{Trooper: choice.Trooper}, true
	case choice.Offer(DiscoverID).Useful() && active.Marker:
		return LikelyDraft(s, choice, DiscoverID), true
	}
	return engine.Declaration{}, false
}
