package engine

// The hooks of an Order's last steps.
type (
	// BeforeResolution makes the rolls on which the Order's other skills depend.
	BeforeResolution func(p *Play)
	// OnResolved runs when the Order's dice have been rolled, and may change its attempts.
	OnResolved func(p *Play)
	// OnConclusion runs at the very end of an Order.
	OnConclusion func(p *Play)
)

func (BeforeResolution) hook() {}
func (OnResolved) hook()       {}
func (OnConclusion) hook()     {}

// Resolve checks each declaration's requirements, measures, and rolls.
func (p *Play) Resolve() {
	p.Order.Step = Resolution
	notify[BeforeResolution](p)
	attempts, wasted := p.attempts()
	for _, event := range wasted {
		p.Emit(event)
	}
	p.Order.Attempts = p.Throw(attempts...)
	notify[OnResolved](p)
}

// ApplyEffects deals the Order's harm, and then gives each skill its effect, the active player's first.
func (p *Play) ApplyEffects() {
	p.Order.Step = Effects
	p.Inflict(p.Order.Attempts)
	for _, player := range []Player{p.Turn.Active, p.Turn.Active.Opponent()} {
		for _, a := range p.Order.Attempts {
			onRolled := p.Edition.Skill(a.Skill).OnRolled
			if onRolled != nil && p.Trooper(a.Trooper).Controller == player {
				onRolled(p, a)
			}
		}
	}
}

// Conclude ends the Order.
func (p *Play) Conclude() {
	p.Order.Step = Conclusion
	notify[OnConclusion](p)
}
