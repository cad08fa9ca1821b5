package theme

// Icon is a small line drawing.
type Icon uint8

// The icons. NoIcon, the zero value, draws nothing.
const (
	NoIcon Icon = iota
	IconTick
	IconCross
	IconStar
	IconFlag
	IconWarning
	IconEye
	IconEyeOff
	IconMask
	IconEchoes
	IconShield
	IconWound
	IconNet
	IconCommand
	IconTeam
	IconLead
	IconPlug
	IconUnplugged
	IconCutOff
	IconSignal
	IconChip
	IconPuppet
	IconSpark
	IconBurst
	IconEmpty
	IconUnconscious
	IconDead
	IconPulse
	IconHourglass
	IconEgg
	IconProne
	IconOrder
	IconDie
	IconCrosshair
	IconMove
	IconDodge
	IconIdle
	IconZone
	IconTape
	IconWhistle
	IconHistory
	IconUndo
	IconRedo
	IconSave
	IconOpen
	IconFile
	IconMenu
	IconTop
	IconRoof
	IconHome
	IconPlus
	IconMinus
	IconLock
	IconHelp
	IconPlay
	IconPause
	IconLeft
	IconRight
	IconAway
	IconNearer
	IconSkill
	IconBlade
	IconShout
)

var drawings = [...]func(*pen){
	IconTick:  func(p *pen) { p.line(4, 13, 9.5, 18.5, 20, 6) },
	IconCross: func(p *pen) { p.line(6, 6, 18, 18).line(18, 6, 6, 18) },
	IconStar: func(p *pen) {
		p.solid(12, 1.5, 15.1, 8.6, 22.8, 9.3, 17, 14.4, 18.7, 22, 12, 18, 5.3, 22, 7, 14.4, 1.2, 9.3, 8.9, 8.6)
	},
	IconFlag:    func(p *pen) { p.line(5, 3, 5, 21).solid(5, 3, 21, 8.5, 5, 14) },
	IconWarning: func(p *pen) { p.loop(12, 3, 22, 20.5, 2, 20.5).line(12, 10, 12, 13.5).dot(12, 17, 1.3) },
	IconEye:     func(p *pen) { eyelids(p).dot(12, 12, 3.2) },
	IconEyeOff:  func(p *pen) { eyelids(p).line(4, 21, 20, 3) },
	IconMask: func(p *pen) {
		p.loop(2, 7, 22, 7, 21, 15, 16, 18, 12, 14.5, 8, 18, 3, 15).dot(7.5, 11.7, 1.7).dot(16.5, 11.7, 1.7)
	},
	IconEchoes: func(p *pen) {
		p.dot(12, 6, 3).line(12, 11, 12, 21).dot(4.5, 10, 2).line(4.5, 14, 4.5, 21).dot(19.5, 10, 2).line(19.5, 14, 19.5, 21)
	},
	IconShield: func(p *pen) {
		p.line(4.5, 11, 4.5, 5.5, 12, 2.5, 19.5, 5.5, 19.5, 11).curve(19.5, 18, 12, 21.5).curve(4.5, 18, 4.5, 11)
	},
	IconWound:       func(p *pen) { p.solid(12, 1.5, 17.9, 11.2, 6.1, 11.2).dot(12, 15, 7) },
	IconUnconscious: func(p *pen) { p.line(3, 10, 12, 10, 3, 20, 12, 20).line(15, 4, 21, 4, 15, 11, 21, 11) },
	IconPulse:       func(p *pen) { p.line(2, 13, 7, 13, 10, 4, 14, 20, 17, 13, 22, 13) },
	IconHourglass:   func(p *pen) { p.loop(6, 3, 18, 3, 6, 21, 18, 21).solid(12, 13, 17, 21, 7, 21) },
	IconEgg: func(p *pen) {
		p.arc(12, 14, 7, 0, 180).line(5, 14, 5, 13.9).curve(6, 3, 12, 3).curve(18, 3, 19, 14).dot(12, 14, 2.5)
	},
	IconNet:     func(p *pen) { p.line(8, 3, 8, 21).line(16, 3, 16, 21).line(3, 8, 21, 8).line(3, 16, 21, 16) },
	IconCommand: func(p *pen) { p.loop(12, 1.5, 22.5, 12, 12, 22.5, 1.5, 12).dot(12, 12, 3.6) },
	IconTeam: func(p *pen) {
		p.loop(12, 5, 19.5, 18.5, 4.5, 18.5).dot(12, 5, 3.4).dot(19.5, 18.5, 3.4).dot(4.5, 18.5, 3.4)
	},
	IconLead: func(p *pen) { p.line(4, 12, 12, 4, 20, 12).line(4, 20, 12, 12, 20, 20) },
	IconPlug: func(p *pen) {
		p.loop(5, 8, 19, 8, 16, 16, 8, 16).line(9, 2, 9, 8).line(15, 2, 15, 8).line(12, 16, 12, 22)
	},
	IconUnplugged: func(p *pen) {
		p.loop(5, 8, 19, 8, 16, 16, 8, 16).line(9, 3, 9, 8).line(12, 16, 12, 22).line(3, 21, 21, 2)
	},
	IconSignal: func(p *pen) { p.dot(12, 19, 2.2).arc(12, 19, 7.5, 225, 315).arc(12, 19, 14, 225, 315) },
	IconChip: func(p *pen) {
		p.line(6, 6, 18, 6, 18, 18, 6, 18, 6, 6).dot(12, 12, 2.2).line(12, 2, 12, 6).line(12, 18, 12, 22).line(2, 12, 6, 12).line(18, 12, 22, 12)
	},
	IconPuppet: func(p *pen) {
		p.line(3, 3, 21, 3).line(5, 3, 5, 19, 19, 19, 19, 3).line(12, 3, 12, 9).dot(12, 12.5, 3.2)
	},
	IconCutOff: func(p *pen) {
		p.dot(12, 19, 2.2).arc(12, 19, 7.5, 225, 315).arc(12, 19, 14, 225, 315).line(4, 21, 20, 2)
	},
	IconSpark: func(p *pen) { p.solid(14.5, 1.5, 4.5, 13.5, 11, 13.5, 9.5, 22.5, 19.5, 10.5, 13, 10.5) },
	IconBurst: func(p *pen) { p.dot(4, 12, 2.6).line(9, 12, 22, 12).line(8.5, 9, 19.5, 3).line(8.5, 15, 19.5, 21) },
	IconEmpty: func(p *pen) {
		p.line(8, 9, 8, 21, 16, 21, 16, 9).curve(16, 5, 12, 2.5).curve(8, 5, 8, 9).line(3, 18, 21, 8)
	},
	IconDead: func(p *pen) {
		p.arc(12, 10.5, 8.2, 125, 415).line(7.3, 17.2, 7.3, 21.5, 16.7, 21.5, 16.7, 17.2)
		p.dot(8.7, 11, 2.1).dot(15.3, 11, 2.1).line(12, 18, 12, 21)
	},
	IconProne: func(p *pen) { p.dot(18.5, 8.5, 3).line(2, 17.5, 9, 17.5, 15, 13.5, 16, 17.5, 22, 17.5) },
	IconOrder: func(p *pen) { p.ring(12, 12, 9.5).solid(12, 6, 17, 16, 12, 13.6, 7, 16) },
	IconDie: func(p *pen) {
		p.loop(12, 2, 21, 7, 21, 17, 12, 22, 3, 17, 3, 7).solid(12, 6.5, 17.2, 15.5, 6.8, 15.5)
	},
	IconCrosshair: func(p *pen) {
		p.ring(12, 12, 8).line(12, 1.5, 12, 7).line(12, 17, 12, 22.5).line(1.5, 12, 7, 12).line(17, 12, 22.5, 12).dot(12, 12, 1.5)
	},
	IconMove:  func(p *pen) { p.dot(4.5, 12, 3).line(10, 12, 21, 12).line(15, 6, 21, 12, 15, 18) },
	IconDodge: func(p *pen) { p.line(5, 21).curve(4, 8, 20, 8).line(15, 3, 20.5, 8, 15, 13).dot(14, 19, 2.6) },
	IconSkill: func(p *pen) { p.loop(12, 3, 21, 12, 12, 21, 3, 12).dot(12, 12, 2.2) },
	IconBlade: func(p *pen) {
		p.line(7.5, 13.5, 17, 3.5, 20.5, 3.5, 20.5, 7, 10.5, 16.5).line(5, 11, 13, 19).line(8.5, 15.5, 3.5, 20.5)
	},
	IconShout: func(p *pen) {
		p.solid(2, 9, 6, 9, 12, 4, 12, 20, 6, 15, 2, 15).arc(11, 12, 6, -40, 40).arc(11, 12, 10.5, -45, 45)
	},
	IconIdle: func(p *pen) { p.line(8.5, 5, 8.5, 19).line(15.5, 5, 15.5, 19) },
	IconZone: func(p *pen) {
		for from := float32(-14); from < 346; from += 60 {
			p.arc(12, 12, 9.5, from, from+28)
		}
		p.dot(12, 12, 3)
	},
	IconTape: func(p *pen) {
		p.loop(2, 16, 16, 2, 22, 8, 8, 22).line(6, 12, 8.3, 14.3).line(9.2, 8.8, 11.5, 11.1).line(12.4, 5.6, 14.7, 7.9)
	},
	IconWhistle: func(p *pen) {
		p.arc(9, 14.5, 6, -10, 270).line(9, 8.5, 22, 8.5, 22, 12, 15, 13.5).dot(9, 14.5, 1.6).line(13, 2.5, 13, 4.5)
	},
	IconHistory: func(p *pen) {
		p.arc(12.5, 12, 9, 200, 510).line(3, 3.5, 3.6, 9.4, 9, 8.6).line(12.5, 7.5, 12.5, 12.5, 16, 14.5)
	},
	IconUndo: func(p *pen) {
		p.line(9, 4, 4, 9, 9, 14).line(4, 9, 14.5, 9).arc(14.5, 14.5, 5.5, 270, 450).line(14.5, 20, 10, 20)
	},
	IconRedo: func(p *pen) {
		p.line(15, 4, 20, 9, 15, 14).line(20, 9, 9.5, 9).arc(9.5, 14.5, 5.5, 90, 270).line(9.5, 20, 14, 20)
	},
	IconSave: func(p *pen) {
		p.loop(3.5, 3.5, 16, 3.5, 20.5, 8, 20.5, 20.5, 3.5, 20.5).line(8, 20, 8, 14, 16, 14, 16, 20).line(8, 4, 8, 8.5, 13.5, 8.5)
	},
	IconOpen: func(p *pen) { p.loop(2.5, 4.5, 9, 4.5, 11.5, 7.5, 21.5, 7.5, 21.5, 19.5, 2.5, 19.5) },
	IconFile: func(p *pen) {
		p.loop(5, 2.5, 14, 2.5, 19, 7.5, 19, 21.5, 5, 21.5).line(9, 12, 15, 12).line(9, 16.5, 15, 16.5)
	},
	IconMenu: func(p *pen) { p.line(4, 6, 20, 6).line(4, 12, 20, 12).line(4, 18, 20, 18) },
	IconTop: func(p *pen) {
		p.loop(3, 3, 21, 3, 21, 21, 3, 21).solid(6.5, 6.5, 13, 6.5, 13, 11.5, 6.5, 11.5).solid(13, 14, 17.5, 14, 17.5, 17.5, 13, 17.5)
	},
	IconRoof: func(p *pen) { p.loop(12, 3, 22, 8.5, 12, 14, 2, 8.5).line(2, 15, 12, 20.5, 22, 15) },
	IconHome: func(p *pen) {
		p.loop(3.5, 10, 12, 3, 20.5, 10, 20.5, 20.5, 14.7, 20.5, 14.7, 14, 9.3, 14, 9.3, 20.5, 3.5, 20.5)
	},
	IconPlus:  func(p *pen) { p.line(5, 12, 19, 12).line(12, 5, 12, 19) },
	IconMinus: func(p *pen) { p.line(5, 12, 19, 12) },
	IconLock: func(p *pen) {
		p.loop(4.5, 11, 19.5, 11, 19.5, 21, 4.5, 21).arc(12, 7, 4.2, 180, 360).line(7.8, 7, 7.8, 11).line(16.2, 7, 16.2, 11)
	},
	IconHelp:  func(p *pen) { p.ring(12, 12, 10).arc(12, 9.6, 3, 190, 430).line(13, 12.4, 12, 13.4).dot(12, 17.2, 1.3) },
	IconPause: func(p *pen) { p.solid(6, 5, 10, 5, 10, 19, 6, 19).solid(14, 5, 18, 5, 18, 19, 14, 19) },
	IconPlay:  func(p *pen) { p.solid(6, 3.5, 21, 12, 6, 20.5) },

	IconLeft:   func(p *pen) { p.line(20, 12, 4, 12).line(10, 6, 4, 12, 10, 18) },
	IconRight:  func(p *pen) { p.line(4, 12, 20, 12).line(14, 6, 20, 12, 14, 18) },
	IconAway:   func(p *pen) { p.line(12, 20, 12, 4).line(6, 10, 12, 4, 18, 10) },
	IconNearer: func(p *pen) { p.line(12, 4, 12, 20).line(6, 14, 12, 20, 18, 14) },
}

func eyelids(p *pen) *pen { return p.line(2, 12).curve(12, -1, 22, 12).curve(12, 25, 2, 12) }
