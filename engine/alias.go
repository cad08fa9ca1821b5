package engine

import (
	"reflect"

	"firelane/scene"
)

// aliases swaps the name of each masked trooper, and so of its figure, with its alias. The swap is its own
// inverse, so one table serves for what leaves the game and for answers, in which a guessed name means nothing.
type aliases map[string]string

func (s State) aliases() (names aliases) {
	for _, t := range s.Troopers {
		if t.Guise.Masked {
			if names == nil {
				names = aliases{}
			}
			names[string(t.ID)], names[string(t.Guise.Alias)] = string(t.Guise.Alias), string(t.ID)
		}
	}
	return names
}

// swapped is a value with every name in it swapped. It goes by type, so that no new event or question can forget to.
func swapped[T any](names aliases, value T) T {
	if len(names) == 0 {
		return value
	}
	swap := swapper{names, map[any]reflect.Value{}}
	if changed, differs := swap.value(reflect.ValueOf(&value).Elem()); differs {
		reflect.ValueOf(&value).Elem().Set(changed)
	}
	return value
}

// swapper copies only the parts of a value that change.
type swapper struct {
	names aliases
	// copies keeps pointers equal that were equal.
	copies map[any]reflect.Value
}

func (s swapper) value(v reflect.Value) (reflect.Value, bool) {
	switch kind := v.Kind(); {
	case v.Type() == reflect.TypeFor[TrooperID](), v.Type() == reflect.TypeFor[scene.FigureID]():
		if name, masked := s.names[v.String()]; masked {
			return reflect.ValueOf(name).Convert(v.Type()), true
		}
	case v.Type() == reflect.TypeFor[Guise]():
	case kind == reflect.Struct:
		return s.parts(v, v.NumField(), reflect.Value.Field)
	case kind == reflect.Slice, kind == reflect.Array:
		return s.parts(v, v.Len(), reflect.Value.Index)
	case kind == reflect.Interface && !v.IsNil():
		return s.value(v.Elem())
	case kind == reflect.Pointer && !v.IsNil():
		return s.pointer(v)
	}
	return v, false
}

func (s swapper) pointer(v reflect.Value) (reflect.Value, bool) {
	if known, copied := s.copies[v.Interface()]; copied {
		return known, true
	}
	target, differs := s.value(v.Elem())
	if !differs {
		return v, false
	}
	pointer := reflect.New(target.Type())
	pointer.Elem().Set(target)
	s.copies[v.Interface()] = pointer
	return pointer, true
}

func (s swapper) parts(v reflect.Value, n int, part func(reflect.Value, int) reflect.Value) (reflect.Value, bool) {
	whole, differs := v, false
	for i := range n {
		if !part(v, i).CanInterface() {
			continue
		}
		if changed, ok := s.value(part(v, i)); ok {
			if !differs {
				whole, differs = shallowCopy(v), true
			}
			part(whole, i).Set(changed)
		}
	}
	return whole, differs
}

func shallowCopy(v reflect.Value) reflect.Value {
	if v.Kind() == reflect.Slice {
		return reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v)
	}
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	return copied
}
