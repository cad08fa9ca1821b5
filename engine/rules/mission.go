package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/mission"
)

// The names of the rules of missions.
const (
	LastTurnID         engine.RuleID = "last-turn"
	DominationID       engine.RuleID = "domination"
	KillingID          engine.RuleID = "killing"
	FallenLieutenantID engine.RuleID = "fallen-lieutenant"
	TacticalLinkID     engine.RuleID = "tactical-link"
)

// Mission is a mission with those rules that it has a use for.
func Mission(layout *mission.Layout) engine.Mission {
	m := engine.Mission{Layout: layout, Decided: decided, Count: count}
	with := func(needed bool, rule engine.Rule) {
		if needed {
			m.Rules = append(m.Rules, rule)
		}
	}
	with(layout.Counts(mission.DominatedAreas), domination)
	with(layout.Has(mission.Console), hackConsole)
	with(layout.Has(mission.Box), pickUpBox)
	with(len(layout.Fixtures) > 0, objectives)
	with(len(layout.Excluded) > 0, exclusionZone)
	with(layout.Counts(mission.KilledPoints, mission.KilledSpecialists, mission.KilledLieutenants), killing)
	with(layout.Counts(mission.KilledLieutenants), fallenLieutenant)
	with(layout.OpenLieutenants, tacticalLink)
	with(layout.LandingArea, landingArea)
	with(true, lastTurn)
	return m
}

var lastTurn = engine.Rule{
	ID: LastTurnID, Name: "Last turn", Section: "Victory",
	Summary: "The army is too weak to go on with the mission: the game ends with this turn.",
	Hooks: []engine.Hook{
		engine.OnTurnStart(func(p *engine.Play) {
			end := p.Mission.LastTurn
			weak := VictoryPoints(&p.Situation, p.Turn.Active) < end.BelowPoints.For(p.Setup.Points)
			if weak || end.InRetreat && p.Turn.Under(RetreatID) || gone(&p.Situation, p.Turn.Active) {
				affectArmy(p, LastTurnID)
			}
		}),
	},
}

// gone reports whether a player has nobody left who could fight.
func gone(s *engine.Situation, player engine.Player) bool {
	return !slices.ContainsFunc(s.Soldiers(), func(t engine.Trooper) bool { return t.Owner == player && !s.Lost(t.ID) && !t.Marked(EvacuatedID) })
}

// decided spares an army that is gone an empty turn, where no scoring line could gain by it.
func decided(s *engine.Situation) bool {
	moot := len(s.Mission.Scoring) == 0 && (gone(s, engine.PlayerOne) || gone(s, engine.PlayerTwo))
	return moot || s.Turn.Under(LastTurnID) || s.Turn.Under(RetreatID) && gone(s, s.Turn.Active)
}

var domination = engine.Rule{
	ID: DominationID, Name: "Dominating", Section: "Scenarios",
	Summary: "When areas are scored, each goes to the player with more Victory Points in it. A trooper is inside if more than half its base is.",
	Hooks: []engine.Hook{
		engine.OnScoring(func(p *engine.Play, due []mission.Line) {
			for _, region := range p.Mission.Regions {
				if slices.ContainsFunc(due, func(l mission.Line) bool { return slices.Contains(p.Mission.Subjects(l), region.Name) }) {
					dominate(p, region)
				}
			}
		}),
	},
}

func dominate(p *engine.Play, region mission.Region) {
	var points [2]int
	for _, f := range p.Figures {
		if counted(&p.Situation, f.Trooper) && region.Share(f.Figure) > 0.5 {
			points[p.Trooper(f.Trooper).Owner] += p.Entry(f.Trooper).Cost
		}
	}
	if player, ahead := (engine.Result{Victory: points}).Winner(); ahead {
		p.Claim(engine.Claim{Of: region.Name, Player: player})
	} else {
		p.Unclaim(region.Name)
	}
}

var killing = engine.Rule{
	ID: KillingID, Name: "Killing", Section: "Scenarios",
	Summary: "A trooper counts as killed if it ends the game in a Null State, or was never deployed.",
}

func killed(s *engine.Situation, t engine.Trooper) bool {
	return (!s.Fighting(t.ID) || s.Turned(t.ID)) && !t.Marked(EvacuatedID)
}

var fallenLieutenant = engine.Rule{
	ID: FallenLieutenantID, Name: "Fallen Lieutenant", Section: "Scenarios",
	Summary: "A Lieutenant who falls counts as one that was killed, whoever takes over.",
	Hooks: []engine.Hook{
		engine.OnMarked(func(p *engine.Play, id engine.TrooperID, _ engine.RuleID) {
			if p.Lost(id) && p.Trooper(id).Marked(LieutenantID) {
				secret := slices.Contains(p.Trooper(id).Marks, engine.Mark{Rule: LieutenantID, Secret: true})
				p.Mark(id, engine.Mark{Rule: FallenLieutenantID, Secret: secret})
			}
		}),
	},
}

var tacticalLink = engine.Rule{
	ID: TacticalLinkID, Name: "Reinforced Tactical Link", Section: "Scenarios",
	Summary: "Lieutenants are Open Information. An army whose Lieutenant has fallen names another as its turn begins, at no cost.",
	Hooks: []engine.Hook{
		engine.OnDeployed(func(p *engine.Play, id engine.TrooperID) { p.Reveal(id, LieutenantID) }),
		engine.OnGameStart(revealLieutenants),
		// Nothing happens between the end of one turn and the Tactical Phase of the next.
		engine.OnTurnEnd(func(p *engine.Play) {
			revealLieutenants(p)
			relink(p, p.Turn.Active.Opponent())
		}),
	},
}

func revealLieutenants(p *engine.Play) {
	for _, trooper := range p.Troopers {
		p.Reveal(trooper.ID, LieutenantID)
	}
}

func relink(p *engine.Play, player engine.Player) {
	question := engine.ChooseOption{Rule: TacticalLinkID}
	for _, trooper := range p.Loyalists(player) {
		if trooper.Marked(LieutenantID) {
			return
		}
		if mayLead(p.Entry(trooper.ID)) {
			question.Options = append(question.Options, engine.Option{Trooper: trooper.ID})
		}
	}
	_, retreats := p.Edition.Rule(RetreatID)
	if len(question.Options) == 0 || retreats && VictoryPoints(&p.Situation, player) <= BreakingPoint(p.Setup.Points) {
		return
	}
	promote(p, p.Choose(player, question).Trooper, false)
}

func count(s *engine.Situation, line mission.Line, player engine.Player) (n int) {
	for _, name := range s.Mission.Subjects(line) {
		if holder, held := Holder(s, name); held && holder == player {
			n++
		}
	}
	for _, t := range s.Soldiers() {
		survivor, victim := t.Owner == player && !killed(s, t), t.Owner != player && killed(s, t)
		switch c := line.Count; {
		case c == mission.KilledPoints && victim, c == mission.SurvivingPoints && t.Owner == player && !s.Lost(t.ID) && !slices.Contains(s.Opening.Unseen, t.ID):
			n += s.Entry(t.ID).Cost
		case (c == mission.SurvivingSpecialists && survivor || c == mission.KilledSpecialists && victim) && Specialist(s, t.ID),
			c == mission.KilledLieutenants && victim && (t.Marked(LieutenantID) || t.Marked(FallenLieutenantID)):
			n++
		}
	}
	return n
}

// displaced tells the players of each objective that found no room at its spot.
func displaced(p *engine.Play) {
	for _, fixture := range p.Mission.Fixtures {
		if fixture.Displaced() {
			p.Emit(engine.Displaced{Objective: fixture.Name, Shift: fixture.Shift})
		}
	}
}
