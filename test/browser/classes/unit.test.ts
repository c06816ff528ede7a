import { useApp } from '../../support/app';
import { accessibilityFaults, describeWithChromium, PHONE, useBrowser } from '../../support/browser';
import { classAt } from '../../support/classroom';
import { phoneFaults } from '../../support/phone';

describeWithChromium('lessons and experiments in a browser', () => {
  const app = useApp();
  const visit = useBrowser(app);

  test('a pupil’s list follows today’s lesson, and their hand-in appears on the open wall’s graph', async () => {
    const room = await classAt(app);
    await room.teacher.post(`${room.path}/assignments`, { lesson: 1 });
    const { slugs } = await room.teacher.post(`${room.path}/assignments`, { lesson: 2 });
    const { personalCode } = await room.join('Ada');
    const pupil = await visit(PHONE, '/join');
    await pupil.request.post('/join', { form: { code: personalCode } });
    await pupil.goto('/class');
    const card = pupil.getByRole('link', { name: /How full should it start/ });
    expect(await card.isVisible()).toBe(false);

    const teacher = await visit(PHONE, `${room.path}/assignments`);
    await teacher.getByRole('button', { name: 'Teach it today' }).click();
    await teacher.getByRole('link', { name: 'How full should it start?' }).click();
    await teacher.getByText('The graph starts with the first pupil').waitFor();
    await card.click();
    await pupil.getByRole('button', { name: 'Hand it in' }).click();
    await pupil.getByText('Ringed: You').waitFor();
    await teacher.getByRole('img', { name: /against density at the start, for 1 pupil/ }).waitFor();
    await teacher.getByRole('link', { name: /Ada/ }).click();
    await teacher.getByText('Ringed: Ada').waitFor();
    expect(teacher.url()).toContain(`/experiments/${slugs[1]}?pupil=`);

    for (const page of [pupil, teacher]) expect(await phoneFaults(page)).toEqual([]);
    expect(await accessibilityFaults(teacher)).toEqual([]);
    await teacher.goto('/lessons/5');
    expect(await phoneFaults(teacher)).toEqual([]);
  });
});
