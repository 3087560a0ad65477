import { expect, test, vi } from 'vitest';
import { resources } from '../../locales';
import { ApiError } from './api';
import { describeFailure } from './failure';
import { I18n } from './i18n';

const t = new I18n('en', { en: { common: resources.en.common } }).translator('en');

test('a page without the words for broken rules says its own words, once', () => {
  const errors = ['a', 'b'].map((field) => ({ field, key: 'validation.invalid' }));
  expect(describeFailure(t, new ApiError('VALIDATION_FAILED', errors), 'No such link.')).toEqual([
    'No such link.',
  ]);
});

test('a missing string is reported, and its key is not shown', () => {
  const report = vi.spyOn(console, 'error').mockReturnValue();
  expect(t('registration:email')).toBe('');
  expect(report).toHaveBeenCalledOnce();
  report.mockRestore();
});
