package edition

import (
	"firelane/engine"
	"firelane/engine/rules"
)

var n5Shooting = []engine.Rule{
	rules.Referee, rules.SuppressiveFire, rules.Range, rules.PartialCover, rules.Mimetism, rules.Visibility, rules.Saturation, rules.VisorOne, rules.VisorTwo, rules.Dazzle, rules.ReturnFire,
	rules.DirectTemplate, rules.ImpactTemplate, rules.Thrown, rules.Targetless, rules.Smoke, rules.Reflective,
}
