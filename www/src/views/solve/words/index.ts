import { inLanguage } from '../../../ui/page';
import { solve as en } from './en';
import { solve as ko } from './ko';

export const words = () => inLanguage({ en, ko });
