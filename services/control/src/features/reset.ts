import { LEASE_HEADER } from '@stayhub/topology';
import type { Control } from '../control.ts';
import { freshSettings } from '../desired.ts';

export function reset(control: Control): void {
  control.api.post('/api/reset', async (request, response) => {
    const change = { ...freshSettings(), resets: control.desired.state.resets + 1 };
    // A lab resets between its arms. From anyone else, a reset also ends the lab, so there is always a way out.
    const fromLab = request.get(LEASE_HEADER) !== undefined;
    response.json(
      await (fromLab ? control.applyFor(request, change) : control.apply({ ...change, lease: undefined })),
    );
  });
}
