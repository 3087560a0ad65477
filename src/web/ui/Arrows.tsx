import { ArrowLeft, ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';

export const ForwardArrow = (): ReactNode => <ArrowRight className="rtl:-scale-x-100" />;
export const BackArrow = (): ReactNode => <ArrowLeft className="rtl:-scale-x-100" />;
