import { CORAL, GOLD, INK, RED, STEEL, WHITE } from "./paint";
import { At, type Classed, Claw, Drawing, disc, Eye, Line, Pair, Tube } from "./parts";

// The letters are strokes, so that the name looks the same whatever fonts a phone has.
const LETTERS = [
  ["M42 58A18 18 0 1 0 42 86", CORAL, -5],
  ["M62 54V90M62 72Q64 53 83 54", CORAL, 2],
  [`${disc(113, 72, 18)}M131 54V90`, CORAL, -2],
  [`${disc(172, 72, 18)}M154 26V90`, CORAL, 3],
  [`${disc(231, 72, 18)}M213 54V114`, GOLD, -2],
  ["M348 34V78Q348 92 363 89M337 55H362", GOLD, 3],
] as const;

export function Logo({ class: name }: Classed) {
  return (
    <Drawing name="logo" box="0 0 380 132" class={name}>
      {LETTERS.map(([d, fill, drop]) => (
        <At key={d} y={drop}>
          <At y={5}>
            <Line d={d} width={23} />
          </At>
          <Line d={d} width={23} />
          <Line d={d} ink={fill} width={14} />
        </At>
      ))}
      <At x={294} y={4} turn={2}>
        <g stroke-width="4">
          <Pair>
            <Claw x={22} y={48} turn={24} size={0.85} fill={RED} />
            <Tube d="M8 44l2-14" fill={RED} width={5} />
          </Pair>
          <path d="M-22 54C-22 32 22 32 22 54Z" fill={RED} />
          <Eye x={-11} y={22} r={11} gaze={[-4, 2]} />
          <Eye x={11} y={20} r={11} gaze={[-4, 2]} />
          <path d="M-27 59C-44 114 44 114 27 59Z" fill={INK} />
          <path d="M-27 54C-44 109 44 109 27 54Z" fill={STEEL} />
          <rect x="-32" y="48" width="64" height="11" rx="5.5" fill={WHITE} />
          <Line d="M-20 68q0 11 7 16" ink={WHITE} width={4} />
        </g>
      </At>
    </Drawing>
  );
}
