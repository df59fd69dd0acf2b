import { screen } from '@testing-library/react';
import { pass, settle } from '@yaohang/shared/testing';
import { loadRemote, mounted, openApp } from '../testing/open-app';
import { awaitFirstPage } from './first-page';

beforeEach(() => void jest.spyOn(console, 'error').mockImplementation(() => undefined));

test('a remote that hangs holds up the header for a moment only, and is asked once', async () => {
  jest.mocked(loadRemote).mockReturnValueOnce(new Promise(() => undefined));
  await openApp('/list', {
    beforeRender: () => Promise.all([awaitFirstPage(), pass(200)]),
  });

  expect(screen.getByPlaceholderText(/拼音/)).toBeVisible();
  expect(mounted()).toBe('mf-catalog loading');
  await pass(15_000);
  expect(mounted()).toBe('mf-catalog error');
  expect(loadRemote).toHaveBeenCalledTimes(1);
});

test('a failure before the first render is shown, and a retry loads afresh', async () => {
  jest.mocked(loadRemote).mockRejectedValueOnce(new Error('Script error'));
  const { user } = await openApp('/list', { beforeRender: awaitFirstPage });
  expect(mounted()).toBe('mf-catalog error');
  expect(loadRemote).toHaveBeenCalledTimes(1);

  // A retry first asks for the release list.
  jest.mocked(fetch).mockRejectedValueOnce(new TypeError('Failed to fetch'));
  await user.click(screen.getByRole('button', { name: '重试' }));
  await settle();
  expect(mounted()).toBe('mf-catalog ready');
});
