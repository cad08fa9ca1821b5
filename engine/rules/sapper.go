package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/los"
	"firelane/scene"
)

// The names of the skill of digging in, and of its state.
const (
	SapperID  engine.RuleID = "sapper"
	FoxholeID engine.RuleID = "foxhole"
)

// What a Sapper may do as it deploys.
const (
	DigIn   engine.OptionID = "dig-in"
	StayOut engine.OptionID = "stay-out"
)

// NoRoomToDig is a spot that the silhouette of a Foxhole does not fit.
const NoRoomToDig engine.Cause = "no-room-to-dig"

// Sapper digs a Foxhole.
var Sapper = engine.Rule{
	ID: SapperID, Name: "Sapper", Section: "Special Skills",
	Summary: "Deploys in a Foxhole, or digs one with a whole Order, where there is room for its silhouette.",
	Skill: &engine.Skill{
		Length: engine.Long,
		Offered: func(s *engine.Situation, id engine.TrooperID) bool {
			return s.Uses(id, SapperID) && !s.Trooper(id).Marked(FoxholeID)
		},
		Futile: cramped,
		Attempts: func(s *engine.Situation, d engine.Declaration) ([]engine.Attempt, []*engine.Refusal) {
			if refusal := cramped(s, d.Trooper); refusal != nil {
				return nil, []*engine.Refusal{refusal}
			}
			return nil, nil
		},
	},
	Hooks: []engine.Hook{
		engine.OnShown(func(p *engine.Play, id engine.TrooperID) {
			question := engine.ChooseOption{Rule: SapperID, Trooper: id, Options: []engine.Option{{ID: DigIn}, {ID: StayOut}}}
			if p.Landing == nil && mayDeployDugIn(&p.Situation, id) && p.Choose(p.Turn.Active, question).ID == DigIn {
				p.Mark(id, engine.Mark{Rule: FoxholeID})
			}
		}),
		engine.OnGameStart(func(p *engine.Play) {
			for _, trooper := range p.Soldiers() {
				if p.Setup.Quick && mayDeployDugIn(&p.Situation, trooper.ID) {
					p.Mark(trooper.ID, engine.Mark{Rule: FoxholeID})
				}
			}
		}),
		engine.OnConclusion(func(p *engine.Play) {
			for _, id := range p.Order.Troopers {
				if p.Order.Declared(id, SapperID) > 0 && p.Fighting(id) && cramped(&p.Situation, id) == nil {
					p.Mark(id, engine.Mark{Rule: FoxholeID})
				}
			}
		}),
	},
}

// disguised reports whether using a skill openly would betray what a figure is.
func disguised(t engine.Trooper, figure engine.Figure) bool { return figure.Marker || t.Guise.Masked }

func mayDeployDugIn(s *engine.Situation, id engine.TrooperID) bool {
	figure, onTable := s.FigureOf(id)
	return onTable && s.Uses(id, SapperID) && !figure.Prone && !disguised(s.Trooper(id), figure) && cramped(s, id) == nil
}

func cramped(s *engine.Situation, id engine.TrooperID) *engine.Refusal {
	figure, _ := s.FigureOf(id)
	figure.Silhouette, figure.Prone = max(figure.Silhouette, scene.S3), false
	if ground := s.Ground(figure); ground.Fits(figure.At) != nil || len(ground.Touching(figure.At)) > 0 {
		return &engine.Refusal{Cause: NoRoomToDig, Trooper: id}
	}
	return nil
}

// Foxhole is a fixed position. An edition lists it before every rule that denies cover.
var Foxhole = engine.Rule{
	ID: FoxholeID, Name: "Foxhole", Section: "States", State: true,
	Summary: "Silhouette 3, Partial Cover all round, Mimetism (−3) and Courage. It cannot move in ARO; moving in its own turn, or going Prone, ends it.",
	Hooks: []engine.Hook{
		engine.ModifyProfile(func(_ *engine.Situation, trooper engine.Trooper, profile army.Profile) army.Profile {
			if trooper.Marked(FoxholeID) {
				profile = withMimetism(profile, -3)
				profile.Silhouette, profile.Rules = max(profile.Silhouette, scene.S3), append(slices.Clip(profile.Rules), army.Rule{ID: CourageID})
			}
			return profile
		}),
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if aimed(a) && s.Trooper(a.Attack.Target).Marked(FoxholeID) {
				a.Attack.Cover = los.PartialCover
			}
		}),
		engine.LimitsMove(func(s *engine.Situation, question *engine.ChooseRoute) {
			figure, _ := s.Figure(question.Figure)
			if s.Trooper(figure.Trooper).Marked(FoxholeID) && (s.Side(figure) != s.Turn.Active || s.Edition.Skill(question.Rule) == nil) {
				question.Limit(FoxholeID, 0)
			}
		}),
		engine.OnMoved(func(p *engine.Play, move engine.Moved) {
			if move.Route.Length() > 0 || move.Route.End().Prone {
				leaveFoxhole(p, move.Trooper)
			}
		}),
		engine.OnDeclared(func(p *engine.Play, d engine.Declaration) {
			if Travels(d.Skill) {
				leaveFoxhole(p, d.Trooper)
			}
		}),
		engine.OnMarked(func(p *engine.Play, id engine.TrooperID, state engine.RuleID) {
			switch state {
			case FoxholeID:
				reshape(p, id)
			case UnconsciousID:
				leaveFoxhole(p, id)
			}
		}),
		engine.OnCorrected(func(p *engine.Play, c engine.Correction) {
			if _, digs := p.Profile(c.Trooper).Rule(SapperID); digs {
				reshape(p, c.Trooper)
			}
		}),
	},
}

func leaveFoxhole(p *engine.Play, id engine.TrooperID) {
	if p.Trooper(id).Marked(FoxholeID) {
		p.Recover(id, FoxholeID)
		reshape(p, id)
	}
}

// reshape gives a figure the silhouette of its trooper's profile.
func reshape(p *engine.Play, id engine.TrooperID) {
	if figure, onTable := p.FigureOf(id); onTable {
		figure.Silhouette, figure.Prone = p.Profile(id).Silhouette, figure.Prone && !p.Trooper(id).Marked(FoxholeID)
		p.Place(figure)
	}
}

// withMimetism is a profile with at least so much Mimetism, since two do not add up.
func withMimetism(profile army.Profile, mod int) army.Profile {
	if profile.Brackets(MimetismID).Penalty() > mod {
		others := slices.DeleteFunc(slices.Clone(profile.Rules), func(r army.Rule) bool { return r.ID == MimetismID })
		profile.Rules = slices.Concat(others, []army.Rule{{ID: MimetismID, Brackets: army.Brackets{{Kind: army.MOD, Value: mod}}}})
	}
	return profile
}
