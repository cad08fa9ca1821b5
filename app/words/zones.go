package words

import (
	"strings"

	"firelane/los"
	"firelane/scene"
)

var visibilities = [...]string{scene.Low: "Low Visibility", scene.Poor: "Poor Visibility", scene.Zero: "Zero Visibility"}

// Zone names a zone with what it does, as in "Woods (Low Visibility, Saturation)".
func Zone(zone *scene.Zone) string {
	var traits []string
	if zone.Visibility != scene.Clear {
		traits = append(traits, visibilities[zone.Visibility])
	}
	if zone.Difficult {
		traits = append(traits, "Difficult")
	}
	if zone.Saturation {
		traits = append(traits, "Saturation")
	}
	if zone.WhiteNoise {
		traits = append(traits, "White Noise")
	}
	if zone.Reflective {
		traits = append(traits, "Reflective")
	}
	if traits == nil {
		traits = []string{"no hindrance"}
	}
	return zone.Name + " (" + strings.Join(traits, ", ") + ")"
}

// Zones lists zones with what they do.
func Zones(zones []*scene.Zone) string { return List(zoneNames(zones)) }

func zoneNames(zones []*scene.Zone) []string {
	names := make([]string, len(zones))
	for i, zone := range zones {
		names[i] = Zone(zone)
	}
	return tally(names)
}

// Crossing says which zones the best line of fire cannot avoid. It is for a viewer that has LoF.
func Crossing(c los.Crossing) string {
	if c.Avoidable {
		return "The best line crosses no zone."
	}
	var ways []string
	if len(c.Touched) > 0 {
		ways = append(ways, "starts or ends in "+Zones(c.Touched))
	}
	if others := c.Crossed[len(c.Touched):]; len(others) > 0 {
		ways = append(ways, "crosses "+Zones(others))
	}
	return "The best line " + strings.Join(ways, ", and ") + "."
}
