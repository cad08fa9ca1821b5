package engine

import (
	"cmp"
	"slices"
)

// Play is a game while its rules run. Rules are straight-line code: each choice
// and each die comes from ask, which returns the recorded answer or, when there
// is none yet, unwinds. So they must be deterministic, and touch only the Play.
type Play struct {
	Situation
	answers []Recorded
	used    int
	events  []Entry
	// passed are the disguised troopers who have let their chance of an ARO go by. It is not in the Order, since that is seen.
	passed []TrooperID
	// hushed is the audience of whatever would otherwise be public.
	hushed Audience
}

// halt is the one panic value by which a Play unwinds.
type halt struct {
	prompt  Prompt
	refusal *Refusal
	// finished is set when the chapter was cut short, and waits for nothing.
	finished bool
}

// run plays one chapter as far as the answers go. It returns nil if the chapter finished.
func (p *Play) run() (stop *halt) {
	defer func() {
		if cause := recover(); cause != nil {
			var ours bool
			if stop, ours = cause.(*halt); !ours {
				panic(cause)
			}
			if stop.finished {
				stop = nil
			}
		}
	}()
	p.chapter()
	return nil
}

// interruption is an answer that no prompt asks for. Unless it is refused, it ends the chapter.
type interruption interface {
	interrupt(p *Play, waiting Prompt) *Refusal
}

func ask[A Answer](p *Play, prompt Prompt, check func(A) *Refusal) A {
	prompt.Audience = cmp.Or(prompt.Audience, p.hushed)
	if p.used == len(p.answers) {
		panic(&halt{prompt: prompt})
	}
	if interruption, ok := p.answers[p.used].Answer.(interruption); ok {
		p.used++
		refusal := interruption.interrupt(p, prompt)
		panic(&halt{refusal: refusal, finished: refusal == nil})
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
	p.hearRulings()
	return answer
}

func outOfSequence(prompt Prompt) *Refusal {
	return &Refusal{Cause: OutOfSequence, Audience: prompt.Audience, Waiting: prompt.Question}
}

// Emit adds an event to the log, for everyone.
func (p *Play) Emit(event Event) { p.Tell(p.hushed, event) }

// Tell adds an event to the log, for an audience. A masked trooper goes into it under its alias.
func (p *Play) Tell(audience Audience, event Event) {
	p.events = append(p.events, Entry{Audience: audience, Event: swapped(p.aliases(), event)})
}

// Place puts a figure on the table, or where it already is there, changes it.
func (p *Play) Place(figure Figure) {
	p.Figures = put(p.Figures, figure, func(f Figure) bool { return f.ID == figure.ID })
}

// Remove takes a trooper's figures off the table. What it carries stays.
func (p *Play) Remove(id TrooperID) {
	p.dropLoads(id)
	p.Figures = slices.DeleteFunc(p.Figures, func(f Figure) bool { return f.Trooper == id })
	p.furnish()
}

func (p *Play) edit(id TrooperID) *Trooper {
	return &p.Troopers[slices.IndexFunc(p.Troopers, func(t Trooper) bool { return t.ID == id })]
}
