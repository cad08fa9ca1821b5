package rules

import (
	"slices"

	"firelane/engine"
)

// The names of G: Jumper, and of the token on the body that it is in.
const (
	JumperID      engine.RuleID = "g-jumper"
	ActiveProxyID engine.RuleID = "active-proxy"
)

// OneProxy is a second Proxy of one G: Jumper declaring an ARO other than Dodge or Reset.
const OneProxy engine.Cause = "one-proxy"

// Jumper is one trooper with several bodies.
var Jumper = engine.Rule{
	ID: JumperID, Name: "G: Jumper", Section: "Special Skills", WhileNull: true,
	Summary: "Two or three Proxies are one trooper with one Order. Any may be activated; in ARO one acts freely, and the others only Dodge or Reset.",
	Hooks: []engine.Hook{
		engine.ModifyToken(func(s *engine.Situation, id engine.TrooperID, token *engine.OrderToken) {
			if len(proxies(s, id)) > 0 && id != inhabitable(s, id)[0] {
				token.Kind = ""
			}
		}),
		engine.BarsOrder(func(s *engine.Situation, id engine.TrooperID, _ engine.OrderKind) *engine.Refusal {
			return forbidding(s, id, IsolatedID, len(proxies(s, id)) > 0)
		}),
		engine.ChecksTogether(func(s *engine.Situation, declarations []engine.Declaration) *engine.Refusal {
			for i, d := range declarations {
				if d.Reaction() && takesPresence(d) && slices.ContainsFunc(reactionsBy(declarations[:i], proxies(s, d.Trooper)), takesPresence) {
					return &engine.Refusal{Cause: OneProxy, Trooper: d.Trooper}
				}
			}
			return nil
		}),
		engine.BarsSkill(func(s *engine.Situation, id engine.TrooperID, skill engine.Rule) *engine.Refusal {
			return forbidding(s, id, IsolatedID, len(proxies(s, id)) > 0 && takesPresence(engine.Declaration{Skill: skill.ID}))
		}),
		engine.OnDeclared(func(p *engine.Play, d engine.Declaration) {
			if len(proxies(&p.Situation, d.Trooper)) > 0 && (!d.Reaction() || takesPresence(d)) {
				passToken(p, ActiveProxyID, d.Trooper)
			}
		}),
		engine.OnConclusion(leaveFallenProxies),
	},
}

// ActiveProxy marks the body that a G: Jumper is in.
var ActiveProxy = engine.Rule{
	ID: ActiveProxyID, Name: "Active Proxy", Section: "Special Skills",
	Summary: "The body that a G: Jumper last acted in. It jumps to another freely, with any Order or ARO.",
}

func takesPresence(d engine.Declaration) bool {
	return d.Skill != DodgeID && d.Skill != ResetID && d.Skill != DelayID
}

// proxies lists all the bodies of the G: Jumper that a trooper is one of. Any other trooper has none.
func proxies(s *engine.Situation, id engine.TrooperID) []engine.TrooperID {
	jumps := func(id engine.TrooperID) bool {
		_, has := s.Profile(id).Rule(JumperID)
		return has
	}
	if !jumps(id) {
		return nil
	}
	return keeping(s.Kin(id), jumps)
}

// inhabitable lists the Proxies that could be active, and then an empty name.
func inhabitable(s *engine.Situation, id engine.TrooperID) []engine.TrooperID {
	return append(keeping(proxies(s, id), func(proxy engine.TrooperID) bool { return inCommand(s, proxy) }), "")
}

// leaveFallenProxies takes a G: Jumper, and its command of the army, to a body that works.
func leaveFallenProxies(p *engine.Play) {
	for _, trooper := range slices.Clone(p.Troopers) {
		refuge := inhabitable(&p.Situation, trooper.ID)[0]
		if refuge == "" || downOrIsolated(&p.Situation, trooper.ID) == "" {
			continue
		}
		p.Unmark(trooper.ID, ActiveProxyID)
		if i := slices.IndexFunc(trooper.Marks, func(m engine.Mark) bool { return m.Rule == LieutenantID }); i >= 0 {
			command := trooper.Marks[i]
			p.Unmark(trooper.ID, LieutenantID)
			p.Mark(refuge, command)
		}
	}
}
