package engine

import "slices"

// OptionID is the stable name of one side of a choice.
type OptionID string

// Option is one thing that a player may choose. A rule sets the fields that tell its options apart.
type Option struct {
	ID      OptionID  `json:"id,omitzero"`
	Trooper TrooperID `json:"trooper,omitzero"`
	Number  int       `json:"number,omitzero"`
}

// ChooseOption takes Pick. It is any choice from a short list.
type ChooseOption struct {
	// Rule is what gives the choice, and Trooper whom it is about, if anyone.
	Rule    RuleID
	Trooper TrooperID
	// Options has the likely one first.
	Options []Option
}

// Pick names an option.
type Pick struct {
	Option
}

// Chose is a player taking an option.
type Chose struct {
	Player  Player    `json:"player"`
	Rule    RuleID    `json:"rule"`
	Trooper TrooperID `json:"trooper,omitzero"`
	Option  Option    `json:"option"`
}

var (
	choiceAnswers = []Answer{Pick{}}
	choiceEvents  = []Event{Chose{}}
)

func (ChooseOption) question()  {}
func (Pick) answerName() string { return "pick" }
func (Chose) eventName() string { return "chose" }

// Choose has a player take an option, in the open. With only one, nobody is asked.
func (p *Play) Choose(player Player, question ChooseOption) Option {
	if len(question.Options) == 1 {
		return question.Options[0]
	}
	return p.choose(Prompt{Player: player}, question)
}

// ChooseInSecret has a player take an option unseen. It always asks, since not asking would tell.
func (p *Play) ChooseInSecret(player Player, question ChooseOption) Option {
	return p.choose(Prompt{Player: player, Audience: player.Private()}, question)
}

func (p *Play) choose(prompt Prompt, question ChooseOption) Option {
	prompt.Question = question
	option := ask(p, prompt, func(a Pick) *Refusal {
		if !slices.Contains(question.Options, a.Option) {
			return &Refusal{Cause: NotAChoice, Trooper: a.Trooper, Rule: question.Rule}
		}
		return nil
	}).Option
	p.Tell(prompt.Audience, Chose{Player: prompt.Player, Rule: question.Rule, Trooper: question.Trooper, Option: option})
	return option
}
