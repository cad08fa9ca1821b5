package engine

import (
	"cmp"
	"slices"
	"strings"

	"firelane/engine/army"
)

// Outward is the situation with every disguised trooper as the opponent sees it, though under its own name.
// What is worked out from it, such as who is asked to react, cannot depend on what those troopers are.
func (s *Situation) Outward() *Situation { return s.standingIn(Players[:]...) }

// seeing is the situation from which a trooper's choices are worked out.
func (s *Situation) seeing(id TrooperID) *Situation {
	if s.Trooper(id).Guise.Disguised() {
		return s.Outward()
	}
	return s
}

// standingIn is the situation with some players' disguised troopers replaced by stand-ins.
func (s *Situation) standingIn(players ...Player) *Situation {
	disguised := func(t Trooper) bool { return (t.Guise.Masked || t.Guise.As != "") && slices.Contains(players, t.Owner) }
	if !slices.ContainsFunc(s.Troopers, disguised) {
		return s
	}
	outward := *s
	outward.Troopers = slices.Clone(s.Troopers)
	var replaced [2][]army.EntryID
	for i, t := range s.Troopers {
		if !disguised(t) {
			continue
		}
		entry, list := s.likeness(t), &outward.Setup.Seats[t.Owner].Army
		list.Troopers = put(slices.Clone(list.Troopers), entry, func(e army.Entry) bool { return e.ID == entry.ID })
		if outward.Troopers[i] = standIn(t, entry); t.Guise.Masked {
			replaced[t.Owner] = append(replaced[t.Owner], t.Entry)
		}
	}
	for _, t := range s.Troopers {
		if disguised(t) {
			outward.unload(t.Device)
		}
	}
	for _, player := range players {
		if list := &outward.Setup.Seats[player].Army; slices.ContainsFunc(s.Troopers, func(t Trooper) bool { return t.Owner == player && disguised(t) }) {
			*list = list.Without(replaced[player], outward.deviceLines(player)...)
		}
	}
	return &outward
}

// standIn names what is kept of a masked trooper, so that whatever a Trooper gains later is secret until it is added here.
func standIn(t Trooper, entry army.Entry) Trooper {
	marks := without(slices.Clone(t.Marks), func(m Mark) bool { return m.Secret })
	if !t.Guise.Masked {
		t.Marks, t.Profile, t.Spent, t.Guise.As, t.Guise.Outfit = marks, 0, nil, "", Outfit{}
		return t
	}
	return Trooper{
		ID: t.ID, Entry: entry.ID, Owner: t.Owner, Controller: t.Controller, Group: t.Group, Wounds: t.Wounds, Marks: marks,
		Guise: Guise{Alias: t.Guise.Alias, Number: t.Guise.Number, Masked: true, Double: t.Guise.Double},
	}
}

// likeness is a stand-in's line in the Army List.
func (s *Situation) likeness(t Trooper) army.Entry {
	own := s.Entry(t.ID)
	entry := army.Entry{Profiles: []army.Profile{{MOV: [2]army.Inches{4, 4}, VITA: 1}}}
	if t.Guise.Double || !t.Guise.Masked {
		entry = s.imitation(own, t)
	} else if figure, onTable := s.FigureOf(t.ID); onTable {
		entry.Profiles[0].Silhouette = figure.Silhouette
		for show := range HooksOf[ShowsThrough](s) {
			show(s, t, &entry)
		}
	}
	if entry.ID, entry.Group = t.Entry, t.Group; t.Guise.Masked {
		entry.ID = army.EntryID(t.Guise.Alias)
	}
	return entry
}

// imitation is a trooper's entry with the one profile that it shows. It keeps a name of its own, unless that is
// only its unit's, and cannot fake being Hackable.
func (s *Situation) imitation(own army.Entry, t Trooper) army.Entry {
	shown := army.Entry{Name: own.Name, Irregular: own.Irregular, Profiles: []army.Profile{own.Profiles[t.Profile]}}
	if other, imitates := s.Setup.Seats[t.Owner].Army.Entry(t.Guise.As); imitates {
		if unit := own.Profiles[0].Name; unit != "" && strings.Contains(own.Name, unit) {
			shown.Name = cmp.Or(other.Profiles[0].Name, other.Name)
		}
		shown.Profiles[0] = other.Profiles[0]
		shown.Profiles[0].Hackable = own.Profiles[t.Profile].Hackable
	}
	return s.Edition.public(shown)
}

// public is an entry without its costs and its private rules.
func (e *Edition) public(entry army.Entry) army.Entry {
	entry.Cost, entry.SWC, entry.Profiles = 0, 0, slices.Clone(entry.Profiles)
	for i, profile := range entry.Profiles {
		entry.Profiles[i].Rules = without(slices.Clone(profile.Rules), func(r army.Rule) bool {
			rule, _ := e.Rule(r.ID)
			return rule.Private
		})
	}
	return entry
}
