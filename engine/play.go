package engine

import (
	"slices"

	"firelane/engine/dice"
)

// Play is a game while its rules run. Rules are straight-line code: each choice
// and each die comes from ask, which returns the recorded answer or, when there
// is none yet, unwinds. So they must be deterministic, and touch only the Play.
type Play struct {
	Situation
	answers []Recorded
	used    int
	events  []Entry
}

// halt is the one panic value by which a Play unwinds.
type halt struct {
	prompt  Prompt
	refusal *Refusal
}

// run plays one chapter as far as the answers go. It returns nil if the chapter finished.
func (p *Play) run() (stop *halt) {
	defer func() {
		if cause := recover(); cause != nil {
			var ours bool
			if stop, ours = cause.(*halt); !ours {
				panic(cause)
			}
		}
	}()
	p.chapter()
	return nil
}

func ask[A Answer](p *Play, prompt Prompt, check func(A) *Refusal) A {
	if p.used == len(p.answers) {
		panic(&halt{prompt: prompt})
	}
	answer, ok := p.answers[p.used].Answer.(A)
	if !ok {
		panic(&halt{refusal: outOfSequence(prompt)})
	}
	if refusal := check(answer); refusal != nil {
		if refusal.Audience == Public {
			refusal.Audience = prompt.Audience
		}
		panic(&halt{refusal: refusal})
	}
	p.used++
	return answer
}

func outOfSequence(prompt Prompt) *Refusal {
	return &Refusal{Cause: OutOfSequence, Audience: prompt.Audience, Waiting: prompt.Question}
}

// roll asks chance for the dice of a question. With none to roll, nobody is asked.
func (p *Play) roll(question RollDice) []dice.Face {
	if question.Count == 0 {
		return nil
	}
	return ask(p, Prompt{Player: p.Turn.Active, Question: question}, func(a Dice) *Refusal {
		if len(a.Faces) != question.Count || slices.ContainsFunc(a.Faces, func(f dice.Face) bool { return !f.Valid() }) {
			return &Refusal{Cause: WrongDice, Allowed: float64(question.Count)}
		}
		return nil
	}).Faces
}

// PickInSecret has a player choose one of some troopers, unseen by the opponent.
func (p *Play) PickInSecret(player Player, question ChooseTrooper) TrooperID {
	return ask(p, Prompt{Player: player, Audience: player.Private(), Question: question}, func(a PickTrooper) *Refusal {
		if !slices.Contains(question.Among, a.Trooper) {
			return &Refusal{Cause: NotAChoice, Trooper: a.Trooper, Rule: question.Rule}
		}
		return nil
	}).Trooper
}

// Emit adds an event to the log, for everyone.
func (p *Play) Emit(event Event) { p.events = append(p.events, Entry{Event: event}) }

// Mark puts a trooper in a state or gives it a role. Only its owner learns of a secret mark.
func (p *Play) Mark(id TrooperID, mark Mark) {
	trooper := p.edit(id)
	trooper.Marks = append(trooper.Marks, mark)
	entry := Entry{Event: Marked{Trooper: id, Rule: mark.Rule}}
	if mark.Secret {
		entry.Audience = trooper.Owner.Private()
	}
	p.events = append(p.events, entry)
}

// Unmark takes a state or a role from a trooper.
func (p *Play) Unmark(id TrooperID, rule RuleID) {
	trooper := p.edit(id)
	trooper.Marks = slices.DeleteFunc(trooper.Marks, func(m Mark) bool { return m.Rule == rule })
}

// Reveal makes a trooper's mark Open Information, if it was secret.
func (p *Play) Reveal(id TrooperID, rule RuleID) {
	marks := p.edit(id).Marks
	if i := slices.Index(marks, Mark{Rule: rule, Secret: true}); i >= 0 {
		marks[i].Secret = false
		p.Emit(Revealed{Trooper: id, Rule: rule})
	}
}

// Place puts a figure on the table, or where it already is there, changes it.
func (p *Play) Place(figure Figure) {
	p.Figures = put(p.Figures, figure, func(f Figure) bool { return f.ID == figure.ID })
}

// Remove takes a trooper's figures off the table.
func (p *Play) Remove(id TrooperID) {
	p.Figures = slices.DeleteFunc(p.Figures, func(f Figure) bool { return f.Trooper == id })
}

func (p *Play) edit(id TrooperID) *Trooper {
	return &p.Troopers[slices.IndexFunc(p.Troopers, func(t Trooper) bool { return t.ID == id })]
}

// notify calls one hook of every rule that has it.
func (p *Play) notify(hook func(Rule) func(*Play)) {
	for _, rule := range p.Edition.Rules {
		if call := hook(rule); call != nil {
			call(p)
		}
	}
}
