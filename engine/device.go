package engine

import (
	"cmp"
	"fmt"
	"slices"

	"firelane/engine/army"
	"firelane/los"
	"firelane/scene"
)

// Device makes a Trooper a thing that was put on the table during the game, such as a mine. It
// has a profile and a figure, so it can be attacked and concealed, but it is never Fighting: it
// gives no Order, is offered no ARO, scores nothing, Engages nobody and hides nothing.
type Device struct {
	// Weapon is the line of its owner's chart that placed it, and holds its profile.
	Weapon army.WeaponID `json:"weapon"`
	// By placed it. Only its owner's view says so.
	By TrooperID `json:"by,omitzero"`
	// Laid is set if it came with its placer's deployment, so that nobody saw it placed.
	Laid bool `json:"laid,omitzero"`
	// Scenery is set for one with no STR. It is a piece of the Table, and cannot be attacked.
	Scenery bool `json:"scenery,omitzero"`
}

// IsDevice reports whether the trooper is a thing, and no soldier.
func (t Trooper) IsDevice() bool { return t.Device.Weapon != "" }

// The hooks of devices.
type (
	// OnInstalled runs when a device has been put on the table, before anyone is told.
	OnInstalled func(p *Play, device TrooperID)
	// OnStir runs whenever troopers have declared skills or AROs, for what answers them by itself.
	OnStir func(p *Play)
	// SpreadsZone gives the zone that a device keeps up round itself, if any.
	SpreadsZone func(s *Situation, device Figure) *scene.Zone
)

func (OnInstalled) hook() {}
func (OnStir) hook()      {}
func (SpreadsZone) hook() {}

// Stir lets whatever lies in wait answer the declarations so far.
func (p *Play) Stir() { notify[OnStir](p) }

// Spring makes a declaration that no player is asked for.
func (p *Play) Spring(d Declaration) { p.declare(d) }

// Aura is a zone with no top that covers a figure's Zone of Control. It is the same zone each time that it is asked for.
func (s *Situation) Aura(figure scene.Figure, name string, difficult bool) *scene.Zone {
	return s.memo.auras.get(aura{figure, name, difficult}, func() *scene.Zone {
		column := scene.Drum(figure.At.Vec2(), figure.Radius()+los.ZoneOfControl, 0, scene.Sky)
		return &scene.Zone{Name: name, Difficult: difficult, Solids: []scene.Solid{column}}
	})
}

type aura struct {
	figure    scene.Figure
	name      string
	difficult bool
}

// IsSoldier reports whether the trooper has a line of its own in an Army List.
func (t Trooper) IsSoldier() bool { return !t.IsDevice() && !t.IsReplica() }

// Installed is a device being put on the table.
type Installed struct {
	Device TrooperID `json:"device"`
	By     TrooperID `json:"by"`
}

var deviceEvents = []Event{Installed{}}

func (Installed) eventName() string { return "installed" }

// Soldiers lists the troopers of both Army Lists, which is to say all but the devices and the replicas.
func (s State) Soldiers() []Trooper {
	return slices.DeleteFunc(slices.Clone(s.Troopers), func(t Trooper) bool { return !t.IsSoldier() })
}

// Devices lists the figures of the devices that are on the table.
func (s State) Devices() (figures []Figure) {
	for _, t := range s.Troopers {
		if !t.IsDevice() {
			continue
		}
		if figure, onTable := s.FigureOf(t.ID); onTable {
			figures = append(figures, figure)
		}
	}
	return figures
}

// entry is a trooper's line in its Army List. A device has one made of its own profile, which costs nothing.
func (s *Setup) entry(t Trooper) (army.Entry, bool) {
	list := &s.Seats[t.Owner].Army
	if !t.IsDevice() {
		return list.Entry(cmp.Or(t.Replica.Entry, t.Entry))
	}
	line, _ := list.Weapon(t.Device.Weapon)
	if line.Device == nil {
		return army.Entry{}, false
	}
	return army.Entry{Name: line.Device.Name, Group: t.Group, Profiles: []army.Profile{*line.Device}}, true
}

// Install puts the device of one of a trooper's weapons on the table, in that trooper's Combat Group.
// It is named for its spot, since a number would tell how many Markers are devices.
func (p *Play) Install(by TrooperID, weapon army.WeaponID, pose scene.Pose) TrooperID {
	layer := p.Trooper(by)
	id := TrooperID(fmt.Sprintf("%d/device@%.0f,%.0f", layer.Owner+1, pose.At.X(), pose.At.Y()))
	for p.Trooper(id).ID != "" {
		id += "'"
	}
	line, _ := p.Setup.Seats[layer.Owner].Army.Weapon(weapon)
	device := Device{Weapon: weapon, By: by, Laid: p.Order == nil, Scenery: line.Device.Endurance() == 0}
	p.Troopers = append(p.Troopers, Trooper{ID: id, Owner: layer.Owner, Controller: layer.Controller, Group: layer.Group, Device: device})
	p.Place(Figure{scene.Figure{ID: scene.FigureID(id), Silhouette: line.Device.Silhouette, Pose: pose, AllRound: true}, id})
	p.furnish()
	for installed := range HooksOf[OnInstalled](&p.Situation) {
		installed(p, id)
	}
	audience := Public
	if device.Laid {
		audience = layer.Owner.Private()
	}
	if slices.Contains(p.Opening.Unseen, by) && device.Laid {
		p.Opening.Unseen = append(slices.Clip(p.Opening.Unseen), id)
	}
	p.Tell(audience, Installed{Device: id, By: by})
	return id
}

// unload takes from a stand-in's situation the use that a concealed device cost, if nobody saw it placed.
func (s *Situation) unload(device Device) {
	i := slices.IndexFunc(s.Troopers, func(t Trooper) bool { return t.ID == device.By })
	if !device.Laid || i < 0 {
		return
	}
	spent := s.Troopers[i].Spent
	if use := slices.Index(spent, device.Weapon.Base()); use >= 0 {
		s.Troopers[i].Spent = slices.Concat(spent[:use], spent[use+1:])
	}
}

// deviceLines lists the weapons that the devices of a player came from.
func (s State) deviceLines(player Player) (weapons []army.WeaponID) {
	for _, t := range s.Troopers {
		if t.IsDevice() && t.Owner == player {
			weapons = append(weapons, t.Device.Weapon)
		}
	}
	return weapons
}
