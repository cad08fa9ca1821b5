package engine

import "slices"

// Covered is how far the activated figures have gone in this Order.
func (o *Order) Covered() (length float64) {
	for _, trail := range o.Trails {
		length += trail.Route.Length()
	}
	return length
}

// Reaim lets the reactive player name anew where on a route its shots are taken,
// now that the route has grown. With the Coach they get the best point unasked.
func (p *Play) Reaim() {
	var question ChooseAim
	for _, d := range p.Order.Declarations {
		// A template stays where it was placed, and a blow lands where the route ends.
		_, moves := p.Order.trail(d.Against)
		if weapon, _ := p.Weapon(d.Trooper, d.Weapon); len(weapon.Bands) > 0 && moves && len(d.Shots) > 0 && weapon.Template == "" {
			question.Attacks = append(question.Attacks, d)
		}
	}
	if p.Setup.Coach || len(question.Attacks) == 0 {
		return
	}
	answer := ask(p, Prompt{Player: p.Turn.Active.Opponent(), Question: question}, func(a Aim) *Refusal {
		for _, point := range a.Points {
			d, shoots := find(question.Attacks, func(d Declaration) bool { return d.Trooper == point.Trooper })
			if !shoots {
				return &Refusal{Cause: NotAChoice, Trooper: point.Trooper}
			}
			if refusal := p.Edition.Skill(d.Skill).Check(&p.Situation, d.AimedAt(&point.At)); refusal != nil {
				return refusal
			}
		}
		return nil
	})
	for i, d := range p.Order.Declarations {
		if point, named := find(answer.Points, func(a AimPoint) bool { return a.Trooper == d.Trooper }); named {
			p.Order.Declarations[i] = d.AimedAt(&point.At)
		}
	}
	p.Emit(Aimed(answer))
}

// AimedAt is an ARO with its shots taken at a distance along the target's route, or with nil at no named point.
func (d Declaration) AimedAt(at *float64) Declaration {
	d.Shots = slices.Clone(d.Shots)
	for i := range d.Shots {
		d.Shots[i].At = at
	}
	return d
}
